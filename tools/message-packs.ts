import { EVERY_LANGUAGE, type Language, packIn } from '../src/text/languages.ts';
import type { Catalog } from '../src/text/message.ts';
import { messageFiles, readMessageFile } from './messages.ts';

/** A folder is a pack. The files outside them are the first screens' messages, but for the level checker's. */
function packOf(file: string): string {
  const [folder, name] = file.split(/[/\\]/);
  return `${name ? folder : file === 'level-check.json' ? 'level-check' : 'shell'}-text`;
}

/** What a translation lacks stays in English, so that it can be played while it is being written. */
export function readTranslation(
  language: Language,
  isWanted: (file: string) => boolean = () => true,
): Catalog {
  const read = (from: Language): Catalog[] =>
    messageFiles(from)
      .filter(isWanted)
      .map((file) => readMessageFile(from, file));
  return Object.assign({}, ...read('en'), ...read(language));
}

/** Each language's packs, by name. The first screens' English is part of the app's first script instead. */
export const MESSAGE_PACKS: Record<string, () => Catalog> = Object.fromEntries(
  EVERY_LANGUAGE.flatMap((language) =>
    [...new Set(messageFiles('en').map(packOf))]
      .filter((pack) => language !== 'en' || pack !== 'shell-text')
      .map((pack) => [
        packIn(language, pack),
        () => readTranslation(language, (file) => packOf(file) === pack),
      ]),
  ),
);
