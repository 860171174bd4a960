import { CENTS_A_COIN, KEYS, type Key, type Level, type Loot } from '../level.ts';
import type { QuestCatalog } from '../quest-content.ts';
import { Names, wordsOf } from './names.ts';
import { DOOR, KEY_NAMES, namesPassage, readPassage, type PassageMark } from './passage-marks.ts';
import { phrasesOf, wholeNumber, type Phrase } from './phrases.ts';
import { quoted, type Problems } from './problems.ts';
import type { Line, Sections } from './sections.ts';

export interface RoomMark {
  is: 'room';
  /** The legend line that describes it, if one does. */
  line: number | null;
  start: boolean;
  exit: Level['exit']['kind'] | null;
  /** The key that its exit needs. */
  lock: Key | null;
  enemies: string[];
  chest: Loot | null;
}

export type Mark = RoomMark | PassageMark;

export interface Legend {
  marks: Map<string, Mark>;
  /** False if a mistyped word may be hiding a key or a lock. */
  keysCertain: boolean;
}

export const EMPTY_ROOM: RoomMark = {
  is: 'room',
  line: null,
  start: false,
  exit: null,
  lock: null,
  enemies: [],
  chest: null,
};

const MAX_ENEMIES = 4;
const MAX_COINS = 9999;
const MAX_CENTS = 99_999;
const MAX_OF_AN_ITEM = 99;

type Term =
  | { is: 'start' | 'teleporter' | 'fortune' | 'chest' | 'coins' | 'cents' | 'lock' | 'nothing' }
  | { is: 'creature' | 'item'; id: string }
  | { is: 'key'; key: Key };

/** Each word's usual spelling, then the others that people reach for. */
const PLAIN_TERMS = {
  start: ['start', 'start room', 'starting room', 'entrance'],
  teleporter: ['teleporter', 'teleporter room', 'exit'],
  fortune: ['fortune', 'fortune room'],
  chest: ['chest', 'treasure chest'],
  coins: ['coins', 'gold', 'gold coins'],
  cents: ['cents'],
  lock: ['locked'],
  nothing: ['empty', 'empty room', 'nothing', 'room'],
} as const;

const LOCKED = /\b(?:locked(?: by)?|(?:that |which )?(?:needs|requires))\b/gi;
const DOLLARS = /\$ ?([\d.,]{0,15}\d)|([\d.,]{0,15}\d) dollars?\b/gi;

/** Puts money and locks into the list's own form. A sum such as $1.5 comes out as one that is refused. */
function asList(text: string): string {
  return text
    .replace(DOLLARS, (_, signed?: string, spelled?: string) => {
      const [, dollars = '', cents = '0'] = /^([\d,]*)(?:\.(\d\d))?$/.exec(signed ?? spelled ?? '') ?? [];
      return `${wholeNumber(dollars || '0') * 100 + Number(cents) || 0} cents`;
    })
    .replace(/¢/g, ' cents')
    .replace(LOCKED, ', locked,');
}

class LegendReader {
  keysCertain = true;
  private readonly terms: Names<Term>;
  private readonly choices: string[];

  constructor(
    { creatures, items }: QuestCatalog,
    private readonly problems: Problems,
  ) {
    const plain = Object.keys(PLAIN_TERMS) as (keyof typeof PLAIN_TERMS)[];
    const things: [string, Term][] = [
      ...Object.keys(creatures).map((id): [string, Term] => [id, { is: 'creature', id }]),
      ...Object.keys(items).map((id): [string, Term] => [id, { is: 'item', id }]),
      ...KEYS.map((key): [string, Term] => [`${key} key`, { is: 'key', key }]),
    ];
    this.terms = new Names<Term>([
      ...things,
      ...plain.flatMap((is) => PLAIN_TERMS[is].map((name) => [name, { is }] as const)),
      // These let "sun and moon keys" be read.
      ...KEYS.map((key) => [key, { is: 'key', key }] as const),
    ]);
    this.choices = [...plain.map((is) => PLAIN_TERMS[is][0]), ...things.map(([name]) => name)];
  }

  read(entry: Line & { mark: string }): Mark {
    const phrases = phrasesOf(asList(entry.text), this.terms);
    if (phrases.length === 0) this.problems.add(entry.line, 'blank-entry', { mark: quoted(entry.mark) });
    const furnished = phrases.some(({ meaning }) => meaning && meaning.is !== 'key' && meaning.is !== 'lock');
    if (furnished || !namesPassage(entry.text)) return this.room(entry.line, phrases);
    const passage = readPassage(entry, this.problems);
    if (!passage) this.keysCertain = false;
    return passage ?? DOOR;
  }

  private room(line: number, phrases: Phrase<Term>[]): RoomMark {
    const room: RoomMark = { ...EMPTY_ROOM, line, enemies: [] };
    const loot: Loot = { cents: 0, items: [], keys: [] };
    const problemsBefore = this.problems.count;
    let enemies = 0;
    let chests = 0;
    let locked = false;
    for (const phrase of phrases) {
      const term = phrase.meaning;
      if (!term) this.reportUnknown(line, phrase.typed);
      else if (term.is === 'start') room.start = true;
      else if (term.is === 'chest') chests += phrase.count ?? 1;
      else if (term.is === 'coins')
        loot.cents += CENTS_A_COIN * this.count(line, phrase, MAX_COINS, phrase.count ?? NaN);
      else if (term.is === 'cents') loot.cents += this.cents(line, phrase);
      else if (term.is === 'lock') locked = true;
      else if (term.is === 'key') loot.keys = [...new Set([...loot.keys, term.key])];
      else if (term.is === 'item')
        loot.items.push(...copies(term.id, this.count(line, phrase, MAX_OF_AN_ITEM)));
      else if (term.is === 'creature') {
        const count =
          (phrase.count ?? 0) > MAX_ENEMIES ? MAX_ENEMIES + 1 : this.count(line, phrase, MAX_ENEMIES);
        enemies += count;
        if (enemies <= MAX_ENEMIES) room.enemies.push(...copies(term.id, count));
      } else if (term.is !== 'nothing') {
        if (room.exit && room.exit !== term.is) this.problems.add(line, 'two-kinds-of-exit');
        room.exit = term.is;
      }
    }
    if (locked) room.lock = this.lockOf(line, room, loot.keys.splice(0));
    if (loot.cents + loot.items.length + loot.keys.length > 0) room.chest = loot;
    else if (chests > 0 && this.problems.count === problemsBefore) this.problems.add(line, 'empty-chest');
    if (chests > 1) this.problems.add(line, 'too-many-chests');
    if (enemies > MAX_ENEMIES) this.problems.add(line, 'too-many-enemies', { most: MAX_ENEMIES });
    if (room.start && enemies > 0) this.problems.add(line, 'enemies-at-start');
    if (room.start && room.exit) this.problems.add(line, 'exit-at-start');
    if (room.exit && room.chest) this.problems.add(line, 'chest-at-exit');
    return room;
  }

  private lockOf(line: number, { exit }: RoomMark, [key, other]: Key[]): Key | null {
    if (exit && key && !other) return key;
    this.problems.add(line, exit ? 'lock-needs-one-key' : 'lock-in-room');
    if (key) this.keysCertain = false;
    return null;
  }

  private cents(line: number, { count }: Phrase<Term>): number {
    if (count !== null && count >= 1 && count <= MAX_CENTS) return count;
    this.problems.add(line, 'bad-money');
    return 0;
  }

  private count(line: number, phrase: Phrase<Term>, most: number, count = phrase.count ?? 1): number {
    if (count >= 1 && count <= most) return count;
    this.problems.add(line, 'bad-count', { name: quoted(phrase.typed), most });
    return 0;
  }

  private reportUnknown(line: number, typed: string): void {
    if (wordsOf(typed).some((word) => /^key/.test(word) || KEY_NAMES.find(word))) this.keysCertain = false;
    if (namesPassage(typed)) this.problems.add(line, 'lock-in-room');
    else this.terms.reportUnknown(this.problems, line, 'unknown-thing', typed, this.choices);
  }
}

function copies(id: string, count: number): string[] {
  return new Array<string>(count).fill(id);
}

/** What each of the author's own marks stands for. */
export function readLegend(entries: Sections['legend'], catalog: QuestCatalog, problems: Problems): Legend {
  const reader = new LegendReader(catalog, problems);
  const marks = new Map<string, Mark>();
  const firsts = new Map<string, Line>();
  for (const entry of entries) {
    const first = firsts.get(entry.mark);
    if (!first) {
      firsts.set(entry.mark, entry);
      marks.set(entry.mark, reader.read(entry));
    } else if (first.text !== entry.text) {
      problems.add(entry.line, 'repeated-mark', { mark: quoted(entry.mark), first: String(first.line) });
    }
  }
  return { marks, keysCertain: reader.keysCertain };
}
