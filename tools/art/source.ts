import { fileURLToPath } from 'node:url';
import * as z from 'zod/mini';
import english from 'zod/v4/locales/en.js';

export const ART_FOLDER = fileURLToPath(new URL('../../content/art/', import.meta.url));

/** A mistake in an art source. Its message starts with the file to open. */
class SourceError extends Error {}

/** Runs `work`, blaming any failure on `file` unless a file read on the way has taken the blame. */
export function blaming<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof SourceError || !(error instanceof Error)) throw error;
    throw new SourceError(`${file}: ${error.message}`, { cause: error });
  }
}

export function parseJson<T>(schema: z.ZodMiniType<T>, text: string): T {
  const result = schema.safeParse(JSON.parse(text), { error: english().localeError });
  if (!result.success) throw new Error(z.prettifyError(result.error));
  return result.data;
}
