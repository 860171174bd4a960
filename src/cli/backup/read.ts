import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { SCHEMA_VERSION } from '../../server/database/migrations.ts';
import { codeOf, failOnFile, Failure } from '../failure.ts';
import {
  countRows,
  endingSchema,
  type Entry,
  entrySchema,
  type Header,
  headerSchema,
  type Tally,
  totalOf,
} from './format.ts';

/** Far more than any row, so that a file of another kind is refused before it fills the memory. */
const MOST_LINE_LENGTH = 100_000_000;

async function* valuesIn(path: string): AsyncGenerator<unknown> {
  // An error of either stream comes out of the loop, so the callback has nothing to do.
  const text = pipeline(createReadStream(path), createGunzip(), () => undefined).setEncoding('utf8');
  let unfinished = '';
  for await (const chunk of text) {
    const lines = (chunk as string).split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    if (unfinished.length > MOST_LINE_LENGTH) throw new SyntaxError('A line is too long.');
    for (const line of lines) yield JSON.parse(line);
  }
  if (unfinished !== '') throw new SyntaxError('The last line is cut short.');
}

interface Contents {
  header: Header;
  tally: Tally;
}

/** Gives each row of a backup to `take`. Damage may come to light only after the last of them. */
export async function readBackup(path: string, take?: (entry: Entry) => Promise<void>): Promise<Contents> {
  const tally: Tally = new Map();
  let header: Header | undefined;
  let promised: number | undefined;
  const unusable = (): Failure =>
    new Failure(
      `${path} is ${header ? '' : 'not a Fortune Hunter backup, or is '}damaged or cut short. Nothing was restored.`,
    );

  try {
    for await (const value of valuesIn(path)) {
      if (!header) {
        header = headerSchema.safeParse(value).data;
        if (!header) throw unusable();
        if (header.version > SCHEMA_VERSION)
          throw new Failure(
            `${path} was made by a newer release of Fortune Hunter. Restore it with that release.`,
          );
        continue;
      }
      if (promised !== undefined) throw unusable();
      const entry = entrySchema.safeParse(value).data;
      if (entry) {
        countRows(tally, entry[0], 1);
        await take?.(entry);
      } else promised = endingSchema.safeParse(value).data?.rows ?? NaN;
    }
  } catch (error) {
    if (error instanceof SyntaxError || codeOf(error).startsWith('Z_')) throw unusable();
    failOnFile(`Could not read ${path}.`, error);
  }
  if (!header || promised !== totalOf(tally)) throw unusable();
  return { header, tally };
}
