import { fullNameSchema, MAX_FULL_NAME_LENGTH } from '../../../formats/class/class.ts';
import type { readRoster } from '../../../formats/roster-file/read.ts';
import { type Listing, MOST_BYTES, remark, type Roster } from '../../../formats/roster-file/roster.ts';
import type { Outcome } from '../source.ts';
import { withWorker } from '../worker.ts';

/** Reads a list in a worker, since a workbook may take a while. */
export async function rosterIn(list: Blob, sheet?: string): Outcome<Roster> {
  // One byte too many is enough for the reader to refuse it.
  const bytes = new Uint8Array(await list.slice(0, MOST_BYTES + 1).arrayBuffer());
  const worker = new Worker(new URL('../../../workers/roster.ts', import.meta.url));
  const value = await withWorker<typeof readRoster, Roster>(worker, (read) => read(bytes, sheet));
  return { ok: true, value };
}

/** Typed text is one name to a line, exactly as written, unless it has columns like a spreadsheet's. */
export function typedListing(text: string): Listing | null {
  if (/\S *[\t,;]\s*\S/.test(text)) return null;
  const lines = text
    .split('\n')
    .map((line, at) => ({ name: line.replace(/[\s\p{Cc}]+/gu, ' ').trim(), line: at + 1 }))
    .filter(({ name }) => name !== '');
  const fits = ({ name }: { name: string }): boolean => fullNameSchema.safeParse(name).success;
  return {
    pupils: lines.filter(fits),
    skipped: lines
      .filter((line) => !fits(line))
      .map(({ line }) => remark(line, 'long-name', { most: MAX_FULL_NAME_LENGTH })),
    notes: [],
  };
}
