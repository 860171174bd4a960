import * as z from 'zod/mini';
import type { Packs } from '../../storage/packs.ts';
import { createFormatter, type GrowingFormatter } from '../../text/format.ts';
import { type Language, LANGUAGES, packIn } from '../../text/languages.ts';
import type { Catalog } from '../../text/message.ts';
import type { Voice } from './voice.ts';
import { Watched } from './watched.ts';

/** All that is needed to write and speak one language. */
export interface Tongue {
  language: Language;
  locale: string;
  text: GrowingFormatter;
  voice: Voice;
}

interface Sources {
  packs: Pick<Packs, 'load'>;
  /** The messages of the first screens. In other languages they are a pack. */
  english: Catalog;
  createVoice: (locale: string) => Voice;
  /** Changes every message on its way in. */
  reword?: ((catalog: Catalog) => Catalog) | undefined;
}

const FIRST_PACK = 'shell-text';
const catalogSchema = z.record(z.string(), z.string());

/** The messages that have been fetched, in each language. No language is shown until it can say all of them. */
export class Phrasebook {
  readonly shown: Watched<Tongue>;
  /** A language that was asked for, and is neither on the device nor to be had from the network. */
  readonly missing = new Watched<Language | null>(null);
  private asked: Language = 'en';
  private readonly needed = new Set([FIRST_PACK]);
  private readonly added = new Set([FIRST_PACK]);
  private readonly tongues = new Map<Language, Tongue>();

  constructor(private readonly sources: Sources) {
    this.add('en', sources.english);
    this.shown = new Watched(this.tongue('en'));
  }

  /** It has only the messages that have been fetched in that language. */
  tongue(language: Language): Tongue {
    const { locale } = LANGUAGES[language];
    const tongue = this.tongues.get(language) ?? {
      language,
      locale,
      text: createFormatter({}, locale),
      voice: this.sources.createVoice(locale),
    };
    this.tongues.set(language, tongue);
    return tongue;
  }

  /** Fetches a pack of messages, such as `maths-text`. No screen can say them until this is done. */
  async load(pack: string): Promise<void> {
    this.needed.add(pack);
    await this.fetch(this.shown.value.language, pack);
    // The language may have changed while the pack was on its way.
    await this.fetch(this.shown.value.language, pack);
  }

  /** Gives a language once it has every pack that has been loaded so far. */
  async complete(language: Language): Promise<Tongue> {
    const packs = [...this.needed];
    await Promise.all(packs.map((pack) => this.fetch(language, pack)));
    return this.needed.size > packs.length ? this.complete(language) : this.tongue(language);
  }

  /** Never rejects: a language that cannot be had leaves the one before it showing, and is named in `missing`. */
  async show(language: Language): Promise<void> {
    this.asked = language;
    const tongue =
      language === this.shown.value.language
        ? this.shown.value
        : await this.complete(language).catch((error: unknown) => console.warn(error));
    if (this.asked !== language) return;
    if (tongue) this.shown.set(tongue);
    this.missing.set(tongue ? null : language);
  }

  private async fetch(language: Language, pack: string): Promise<void> {
    const name = packIn(language, pack);
    if (this.added.has(name)) return;
    this.add(language, await this.sources.packs.load(name, catalogSchema));
    this.added.add(name);
  }

  private add(language: Language, catalog: Catalog): void {
    this.tongue(language).text.add(this.sources.reword?.(catalog) ?? catalog);
  }
}
