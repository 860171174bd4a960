import type { Browser } from '@playwright/test';
import { LANGUAGES, type Language } from '../src/text/languages.ts';
import { measureFirstLoad, measureInstall } from '../tools/driver/first-load.ts';
import { compareEngines, type EngineReport, SPRITE_COUNTS, type Timing } from './engines/compare.ts';
import { type BenchScene, measureScenes, RUNS, type Table, tenths, THROTTLE } from './frames.ts';
import { growthOf, measureHeap, type Sample } from './heap/heap.ts';
import { BROWSER_ALONE, measureIdle } from './idle.ts';
import { measureLatency } from './latency.ts';
import { MAZE_SCENES } from './maze.ts';
import { PARTY_SCENES } from './party-scenes.ts';
import { QUIZ_SCENES } from './quiz.ts';
import { atLeast, atMost, columnOf, type Findings, type Goal, rounded, written } from './report.ts';
import { QUEST_SCENES } from './scenes.ts';
import { measureOfflineStart } from './start.ts';

export type Part = (browser: Browser, url: string) => Promise<Findings>;

const THROTTLED = `at ${THROTTLE}x`;
/** In the order of `SPRITE_COUNTS`. */
const SHARES_OF_BEST_PEER = [0.5, 0.25];
/** A display of 60 a second is timed at a little under that. */
const FULL_RATE = 59.5;
/** A slope through a few samples is never exactly 0, so this much counts as level, in MB an hour. */
const STEADY = 1;

const kilobytes = (bytes: number): number => tenths(bytes / 1e3);
const megabytes = (bytes: number): number => tenths(bytes / 1e6);

function ratiosOf(
  reports: EngineReport[],
  count: number,
  figure: 'ms' | 'cpuMs',
): [peer: number, bare: number] {
  const best = (wanted: (page: string) => boolean): number =>
    Math.min(
      ...reports.filter(({ page }) => wanted(page)).map(({ timings }) => (timings[count] as Timing)[figure]),
    );
  const ours = best((page) => page === 'ours');
  return [
    rounded(ours / best((page) => page !== 'ours' && page !== 'bare'), 2),
    rounded(ours / best((page) => page === 'bare'), 2),
  ];
}

const engines: Part = async (browser) => {
  const reports = await compareEngines(browser);
  const tables: Findings['tables'] = {};
  const goals: Goal[] = [];
  const ratios: Table = {};
  SPRITE_COUNTS.forEach((sprites, count) => {
    const scene = `${written(sprites)} sprites`;
    tables[`Engines with ${scene} ${THROTTLED}, medians of ${RUNS} runs`] = Object.fromEntries(
      reports.map(({ name, bytes, timings }) => {
        const { ms, cpuMs, fps } = timings[count] as Timing;
        const times = { 'main thread, ms a frame': tenths(ms), 'its CPU time alone': tenths(cpuMs) };
        return [name, { ...times, 'frames a second': Math.round(fps), 'gzip KB': kilobytes(bytes) }];
      }),
    );
    const [peer, bare] = ratiosOf(reports, count, 'ms');
    const [peerCpu, bareCpu] = ratiosOf(reports, count, 'cpuMs');
    ratios[scene] = { "times the best peer's": peerCpu, "times the bare loop's": bareCpu };
    goals.push(
      atMost(`A frame of ${scene}, to the best peer's`, peer, SHARES_OF_BEST_PEER[count] as number, 'x'),
      atMost(`A frame of ${scene}, to the bare loop's`, bare, 1.5, 'x'),
    );
  });
  return { tables: { ...tables, 'Our frame, by CPU time alone': ratios }, goals };
};

function framesOf(game: string, scenes: Record<string, BenchScene>): Part {
  return async (browser, url) => {
    const table = await measureScenes(browser, url, scenes);
    const worst = (name: string): number => Math.min(...columnOf(table, name));
    const rate = atLeast(`${game}, slowest scene`, worst('frames a second'), FULL_RATE, ' frames a second');
    const smooth = atLeast(`${game}, frames within 33 ms`, worst('% within 33 ms'), 99, '%');
    return {
      tables: { [`${game} ${THROTTLED}`]: table },
      goals: [{ ...rate, goal: '60 frames a second' }, smooth],
    };
  };
}

const latency: Part = async (browser, url) => {
  const table = await measureLatency(browser, url);
  return {
    tables: { [`From a press to the changed picture ${THROTTLED}`]: table },
    goals: [atMost('Press to picture, worst p95', Math.max(...columnOf(table, 'p95 ms')), 50, ' ms')],
  };
};

const idle: Part = async (_, url) => {
  const reports = Object.entries(await measureIdle(url));
  const rows = reports.map(([screen, { awake, resting }]) => [
    screen,
    { 'just after a press, %': tenths(awake), 'at rest, %': tenths(resting) },
  ]);
  const most = Math.max(
    ...reports.flatMap(([screen, { resting }]) => (screen === BROWSER_ALONE ? [] : [resting])),
  );
  return {
    tables: { "The share of a core that all of the browser's processes use": Object.fromEntries(rows) },
    goals: [atMost('CPU on a menu or a paused game, at rest', tenths(most), 2, '%')],
  };
};

const sizes: Part = async (browser) => {
  const table: Table = {};
  for (const language of Object.keys(LANGUAGES) as Language[]) {
    const { bytes, files } = await measureFirstLoad(browser, language);
    table[`before the title answers, in ${LANGUAGES[language].name}`] = {
      'gzip KB': kilobytes(bytes),
      files: files.length,
    };
  }
  const first = Math.max(...columnOf(table, 'gzip KB'));
  const { bytes, files } = await measureInstall(browser);
  table['the whole offline install'] = { 'gzip KB': kilobytes(bytes), files: files.length };
  return {
    tables: { Downloads: table },
    goals: [
      atMost('Fetched before the title answers', first, 150, ' KB'),
      atMost('The whole offline install', rounded(bytes / 1e6, 2), 4, ' MB'),
    ],
  };
};

const start: Part = async () => {
  const table = await measureOfflineStart();
  return {
    tables: { [`Starting offline ${THROTTLED}`]: table },
    goals: [atMost('Offline start to the title', Math.max(...columnOf(table, 'median ms')), 1000, ' ms')],
  };
};

const heap: Part = async (browser, url) => {
  const samples = await measureHeap(browser, url);
  const heaviest = new Map<string, Sample>();
  for (const sample of [...samples].sort((a, b) => a.heap - b.heap)) heaviest.set(sample.place, sample);
  const tableOf = (rows: Iterable<Sample>, nameOf: (sample: Sample) => string): Table =>
    Object.fromEntries(
      [...rows].map((sample) => [
        nameOf(sample),
        Object.fromEntries(
          (['page', 'workers', 'buffers', 'heap', 'sound'] as const).map((part) => [
            part,
            megabytes(sample[part]),
          ]),
        ),
      ]),
    );
  const atTitle = samples.filter(({ place }) => place === 'title');
  return {
    tables: {
      'Memory at its highest in each place, in MB': tableOf(heaviest.values(), ({ place }) => place),
      'Memory at the title, in MB': tableOf(atTitle, ({ minutes }) => `after ${Math.round(minutes)} minutes`),
    },
    goals: [
      atMost(
        'Heap in two hours of play, highest',
        megabytes(Math.max(...samples.map(({ heap }) => heap))),
        40,
        ' MB',
      ),
      atMost('Its growth in the second hour', megabytes(growthOf(samples)), STEADY, ' MB an hour'),
    ],
  };
};

/** The parts that have goals, in the order in which they run. */
export const GOAL_PARTS: Record<string, Part> = {
  engines,
  quest: framesOf('The quest', QUEST_SCENES),
  maze: framesOf('The maze', MAZE_SCENES),
  quiz: framesOf('The quiz', QUIZ_SCENES),
  doodles: framesOf('Doodle Party', PARTY_SCENES),
  latency,
  idle,
  sizes,
  start,
  heap,
};
