import type { CodeError } from '../../../formats/hand-in/envelope.ts';
import type { Arrival } from '../../../formats/hand-in/filing.ts';
import { readCode } from '../../../formats/hand-in/link.ts';
import { MOST_PASTED_CHARACTERS, MOST_PASTED_LINKS, readPasted } from '../../../formats/hand-in/pasted.ts';
import { historyOf, standingOf } from '../../../formats/hand-in/standing.ts';
import {
  MAX_PLAYER_FILE_BYTES,
  MAX_PLAYER_FILE_MEGABYTES,
  readPlayerFile,
} from '../../../formats/player-file.ts';
import type { Message } from '../../../text/message.ts';

/** Something that the teacher has brought in and not yet saved. `from` says where it was found. */
export type Item = { from: Message } & ({ arrival: Arrival } | { hint: string; problem: Message });

/** So many lines with no link are listed. More of them are the rest of an email. */
const MOST_LINKLESS = 40;

const LIMITS = {
  characters: MOST_PASTED_CHARACTERS,
  links: MOST_PASTED_LINKS,
  megabytes: MAX_PLAYER_FILE_MEGABYTES,
};

type Problem =
  | CodeError
  | 'no-link'
  | 'no-code'
  | 'no-picture'
  | 'too-long'
  | 'too-many'
  | 'too-big'
  | 'not-ours'
  | 'bad-file';

function refused(from: Message, problem: Problem, hint = ''): Item {
  return { from, hint, problem: { key: `collect.problem.${problem}`, params: LIMITS } };
}

/** `fileName` stands for the pupil's name where a link has nothing beside it. */
export function itemsInText(text: string, source: Message, fileName = ''): Item[] {
  const lines = readPasted(text);
  if (!lines.ok) return [refused(source, lines.error)];
  const first = lines.value.findIndex(({ code }) => code);
  if (first < 0) return [refused(source, 'no-link')];
  let linkless = 0;
  // What comes before the first link is a heading, unless it is more than a line.
  return lines.value.slice(first === 1 ? 1 : 0).flatMap(({ line, code, hint: beside }, _, all): Item | [] => {
    const from = all.length === 1 ? source : { key: 'collect.from.line', params: { source, line } };
    const hint = beside || (all.length === 1 ? fileName : '');
    if (!code) return ++linkless > MOST_LINKLESS ? [] : refused(from, 'no-link', hint);
    if (!code.ok) return refused(from, code.error, hint);
    const link = readCode(code.value);
    return link.ok
      ? { from, arrival: { standing: link.value, code: code.value, hint } }
      : refused(from, link.error, hint);
  });
}

async function itemsInPicture(file: File, from: Message): Promise<Item[]> {
  const { codeInPicture } = await import('./scanning.ts');
  const text = await codeInPicture(file);
  return text.ok ? itemsInText(text.value, from) : [refused(from, text.error)];
}

/** A photo of a code, a player's file, or text with links in it. */
export async function itemsInFile(file: File): Promise<Item[]> {
  const from = { key: 'collect.from.file', params: { name: file.name } };
  if (file.size > MAX_PLAYER_FILE_BYTES) return [refused(from, 'too-big')];
  if (file.type.startsWith('image/')) return itemsInPicture(file, from);
  // A file can be moved, or its drive pulled out, after it was picked.
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer) return [refused(from, 'bad-file')];
  const bytes = new Uint8Array(buffer);
  const read = readPlayerFile(bytes);
  if (read.ok)
    return [
      {
        from,
        arrival: { standing: standingOf(historyOf(read.value)), code: null, hint: read.value.player.name },
      },
    ];
  if (read.error !== 'not-ours') return [refused(from, read.error === 'damaged' ? 'bad-file' : read.error)];
  if (/\.(?:json|xlsx?|ods|docx?|pdf|zip)$/i.test(file.name)) return [refused(from, 'not-ours')];
  const name = file.name.replace(/^fortune-hunter-link-|\.\w+$/g, '');
  const { decodeText } = await import('../../../formats/decode.ts');
  const text = decodeText(bytes);
  return text === null ? [refused(from, 'not-ours')] : itemsInText(text, from, name);
}
