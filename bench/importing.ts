import type { Browser } from '@playwright/test';
import { openPacks, pickFile } from '../tools/driver/quiz-import.ts';
import { seedPlayer } from '../tools/driver/seed.ts';
import { Tab } from '../tools/driver/tab.ts';
import { HANDHELD, percentile, RUNS, type Table, tenths } from './frames.ts';

const [FEW, MANY] = [2000, 20_000];

interface Item {
  prompt: string;
  /** The first is right. */
  options: string[];
}

const item = (n: number): Item => ({
  prompt: `A café bakes ${n} rolls on each of seven days. How many rolls does it bake in that week?`,
  options: [7 * n, 7 * n + 7, 8 * n + 9, 9 * n + 11].map((rolls) => `${rolls} rolls in all`),
});

const WRITERS: Record<string, (items: Item[]) => string> = {
  GIFT: (items) => items.map(({ prompt, options }) => `${prompt} {=${options.join(' ~')}}`).join('\n\n'),
  CSV: (items) =>
    ['Question,A,B,C,D,Answer', ...items.map(({ prompt, options }) => [prompt, ...options, 'A'].join())].join(
      '\n',
    ),
  'Moodle XML': (items) => {
    const questions = items.map(({ prompt, options }) => {
      const answers = options.map(
        (text, i) => `<answer fraction="${i === 0 ? 100 : 0}"><text>${text}</text></answer>`,
      );
      const stem = `<questiontext format="html"><text><![CDATA[<p>${prompt}</p>]]></text></questiontext>`;
      return `<question type="multichoice">${stem}${answers.join('')}</question>`;
    });
    return `<quiz>\n${questions.join('\n')}\n</quiz>`;
  },
};

interface Timing {
  ms: number;
  stall: number;
}

/** Runs in the page. It times from the choice of a file until the pack is stored, and adds the pack itself. */
const TIME_IMPORT = `window.timing = new Promise((resolve) => addEventListener('change', () => {
  const began = performance.now();
  let [last, stall] = [began, 0];
  const timer = setInterval(() => {
    const now = performance.now();
    [last, stall] = [now, Math.max(stall, now - last)];
    document.querySelector('[data-screen="quiz/pack-preview"]:not([data-busy]) [data-default]')?.click();
    if (!document.querySelector('[data-screen="quiz/pack"]')) return;
    clearInterval(timer);
    resolve({ ms: now - began, stall });
  }, 4);
}, { capture: true, once: true })); null`;

async function timeImport(tab: Tab, text: string): Promise<Timing> {
  await tab.page.evaluate(TIME_IMPORT);
  await pickFile(tab, 'Rolls', text);
  const timing = await tab.page.evaluate<Timing>('window.timing');
  await tab.choose('packs.remove', 'packs.remove');
  await tab.waitFor('quiz/packs');
  return timing;
}

const median = (timings: Timing[]): number =>
  percentile(
    timings.map(({ ms }) => ms),
    0.5,
  );

/** The median time to import and store a file, and the page's longest pause meanwhile. */
export async function measureImporting(browser: Browser, url: string): Promise<Table> {
  const context = await browser.newContext({ viewport: HANDHELD });
  const tab = await Tab.open(context, url, { realTime: true });
  await seedPlayer(tab, {});
  await tab.waitForOffline();
  await openPacks(tab);
  const rows: Table = {};
  for (const [format, write] of Object.entries(WRITERS)) {
    const fileOf = (count: number): string => write(Array.from({ length: count }, (_, i) => item(i + 1)));
    const [few, many]: [Timing[], Timing[]] = [[], []];
    // The sizes take turns, so that a busy spell on the machine slows them alike.
    for (let run = 0; run < RUNS; run++) {
      few.push(await timeImport(tab, fileOf(FEW)));
      many.push(await timeImport(tab, fileOf(MANY)));
    }
    rows[format] = {
      [`ms for ${FEW}`]: Math.round(median(few)),
      [`ms for ${MANY}`]: Math.round(median(many)),
      'times as long': tenths(median(many) / median(few)),
      'longest stall ms': Math.round(Math.max(...many.map(({ stall }) => stall))),
    };
  }
  await context.close();
  return rows;
}
