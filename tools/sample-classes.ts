import { readFileSync, writeFileSync } from 'node:fs';

/** One class to a line. `npx tsx tools/write-sample-classes.ts` makes it again. */
const FILE = new URL('../content/class/sample.jsonl', import.meta.url);

export function readSampleClasses(): unknown[] {
  return readFileSync(FILE, 'utf8')
    .trim()
    .split('\n')
    .map((line): unknown => JSON.parse(line));
}

export function writeSampleClasses(classes: readonly unknown[]): void {
  writeFileSync(FILE, classes.map((report) => `${JSON.stringify(report)}\n`).join(''));
}
