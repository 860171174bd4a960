import { readFileSync, statSync } from 'node:fs';

/** Why a file could not be had as text, in words for the person who named it. */
export class UnreadableFile extends Error {}

const NOT_TEXT =
  'This is not a plain text file in UTF-8. Save it again as plain text (.txt), with the encoding UTF-8.';
const MISSING = 'There is no such file. Check its name and its folder.';

const REASONS: Record<string, string> = {
  ENOENT: MISSING,
  ENOTDIR: MISSING,
  EACCES: 'You do not have permission to read this file.',
  ERR_ENCODING_INVALID_ENCODED_DATA: NOT_TEXT,
};

/** The file's text, or null if it is over `maxBytes`, in which case none of it is read. */
export function readTextFile(path: string, maxBytes: number): string | null {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) throw new UnreadableFile('This is a folder. Name one of the files in it.');
    if (stats.size > maxBytes) return null;
    const text = new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path));
    if (text.includes('\0')) throw new UnreadableFile(NOT_TEXT);
    return text;
  } catch (error) {
    if (error instanceof UnreadableFile) throw error;
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new UnreadableFile(REASONS[code] ?? `This file cannot be read: ${message}`, { cause: error });
  }
}
