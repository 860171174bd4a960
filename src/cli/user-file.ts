import { readFileSync, statSync } from 'node:fs';

/** Why a file could not be had, in words for the person who named it. */
export class UnreadableFile extends Error {}

const MISSING = 'There is no such file. Check its name and its folder.';

const REASONS: Record<string, string> = {
  ENOENT: MISSING,
  ENOTDIR: MISSING,
  EACCES: 'You do not have permission to read this file.',
};

/** The file's bytes, or null if it is over `maxBytes`, in which case none of it is read. */
export function readUserFile(path: string, maxBytes: number): Uint8Array | null {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) throw new UnreadableFile('This is a folder. Name one of the files in it.');
    return stats.size > maxBytes ? null : readFileSync(path);
  } catch (error) {
    if (error instanceof UnreadableFile) throw error;
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new UnreadableFile(REASONS[code] ?? `This file cannot be read: ${message}`, { cause: error });
  }
}
