import type { Result } from '../formats/versioned.ts';

/** Reads a file that a user has picked, unless it has more than `mostBytes`. */
export async function readPicked<Value, Code>(
  file: Blob,
  mostBytes: number,
  read: (bytes: Uint8Array) => Result<Value, Code>,
): Promise<Result<Value, Code | 'too-big' | 'damaged'>> {
  if (file.size > mostBytes) return { ok: false, error: 'too-big' };
  // A file can be moved, or its drive pulled out, after it was picked.
  const bytes = await file.arrayBuffer().catch(() => null);
  return bytes ? read(new Uint8Array(bytes)) : { ok: false, error: 'damaged' };
}
