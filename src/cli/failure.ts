/** Why a command that was typed correctly could not be carried out, in words for the person who typed it. */
export class Failure extends Error {}

const DENIED = 'You do not have permission';
const NO_ROOM = 'The disk is full';
const NOT_A_FOLDER = 'Part of that path is a file, not a folder';

const FILE_TROUBLES: Record<string, string> = {
  EACCES: DENIED,
  EPERM: DENIED,
  EROFS: 'The disk is read-only',
  ENOSPC: NO_ROOM,
  EDQUOT: NO_ROOM,
  ENOENT: 'There is no such file or folder',
  ENOTDIR: NOT_A_FOLDER,
  EEXIST: NOT_A_FOLDER,
  EISDIR: 'It is a folder',
};

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** The cause of an error from the file system, or undefined for any other error. */
export function fileTrouble(error: unknown): string | undefined {
  return FILE_TROUBLES[codeOf(error)];
}

/** Throws an error from the file system as a `Failure` that begins with `opening`, and any other as it is. */
export function failOnFile(opening: string, error: unknown): never {
  const trouble = fileTrouble(error);
  throw trouble ? new Failure(`${opening} ${trouble}.`, { cause: error }) : error;
}
