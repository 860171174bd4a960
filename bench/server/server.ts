import { readFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Attempt } from '../../src/formats/answer.ts';
import { ACCOUNTS } from '../../src/formats/api/accounts.ts';
import { CLASSES } from '../../src/formats/api/classes.ts';
import { ANSWERS_A_REQUEST } from '../../src/formats/api/sync.ts';
import { FOLD_EVERY } from '../../src/server/sync/records.ts';
import {
  seedClass,
  type SeededClass,
  seedTeacher,
  signInPupil,
  TEACHER,
} from '../../tools/driver/seed-class.ts';
import { serve, type Served } from '../../tools/driver/served.ts';
import type { Table } from '../frames.ts';
import { Device, simulateAttempts } from './device.ts';
import { figuresOf, playLesson } from './lesson.ts';

const COMMAND = 'build/fortune-hunter.js';
const PUPILS = 1000;
const TEACHERS = 30;
const LESSON_MS = 40_000;
const [REPORT_PUPILS, REPORT_ANSWERS] = [35, 10_000];
/** What each student has answered before the lesson, so that the server has real records to keep up. */
const EARLIER_ANSWERS = 200;
const REPORTS = 5;
/** The last report, and the one after the restart, find as many answers unfolded as there can be. */
const ANSWERS_BETWEEN_REPORTS = (FOLD_EVERY - 1) / REPORTS;

const usernameOf = (place: number): string => `teacher${place}`;
const namesOf = (count: number): string[] =>
  Array.from({ length: count }, (_, place) => `Student ${place + 1}`);

/** The most that the process has ever had resident. Only Linux tells. */
function peakOf({ pid }: Served): Record<string, number> {
  if (process.platform !== 'linux') return {};
  const [, kibibytes] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8')) ?? [];
  return { 'peak MB': Math.round((Number(kibibytes) * 1024) / 1e6) };
}

async function devicesOf(seeded: SeededClass, attempts: Attempt[]): Promise<Device[]> {
  const devices: Device[] = [];
  for (const card of seeded.cards)
    devices.push(new Device(await signInPupil(seeded, card), card.id, attempts, 29 * devices.length));
  return devices;
}

async function logInAtOnce(server: string, { code, cards }: SeededClass): Promise<void> {
  const { login, join: joining } = ACCOUNTS;
  const crowd = new Device({ server }, 'crowd', []);
  await Promise.all(
    cards
      .slice(0, TEACHERS)
      .flatMap(({ name, pictures }, place) => [
        crowd.send(login, login.path, { username: usernameOf(place), password: TEACHER.password }),
        crowd.send(joining, joining.path, { code, name, pictures }),
      ]),
  );
  crowd.hangUp();
}

async function measureLesson(
  seeding: Served,
  restart: () => Promise<Served>,
  attempts: Attempt[],
): Promise<Table> {
  const classes: SeededClass[] = [];
  const devices: Device[] = [];
  for (let place = 0; place < TEACHERS; place++) {
    const size = Math.ceil((PUPILS - devices.length) / (TEACHERS - place));
    const seeded = await seedClass(await seedTeacher(seeding.url, usernameOf(place)), namesOf(size));
    classes.push(seeded);
    devices.push(...(await devicesOf(seeded, attempts)));
  }

  // The counts differ, so that the students' folds fall due all through the lesson.
  for (const [place, device] of devices.entries()) {
    await device.answer(EARLIER_ANSWERS + (place % FOLD_EVERY));
    device.hangUp();
  }
  // The memory that is measured is then the lesson's own.
  const server = await restart();

  const [first] = classes as [SeededClass];
  let rush = Infinity;
  const over = sleep(LESSON_MS).then(() => {
    rush = performance.now();
    return logInAtOnce(server.url, first);
  });
  const timings = await playLesson(devices, over);
  for (const device of devices) device.hangUp();
  const figures = (inRush: boolean): Table[string] => ({
    ...figuresOf(timings.filter(({ due }) => due >= rush === inRush).map(({ ms }) => ms)),
    ...peakOf(server),
  });
  return {
    [`${devices.length} students playing`]: figures(false),
    [`the same, while ${TEACHERS} adults and ${TEACHERS} students log in`]: figures(true),
  };
}

async function measureReport(
  server: Served,
  restart: () => Promise<Served>,
  attempts: Attempt[],
): Promise<Table> {
  const seeded = await seedClass(await seedTeacher(server.url), namesOf(REPORT_PUPILS));
  const devices = await devicesOf(seeded, attempts);
  for (const device of devices)
    for (let sent = 0; sent < REPORT_ANSWERS; sent += ANSWERS_A_REQUEST)
      await device.answer(ANSWERS_A_REQUEST);
  const teacher = new Device(seeded.teacher, 'teacher', []);

  async function timeReport(): Promise<number> {
    const began = performance.now();
    await teacher.send(CLASSES.report, CLASSES.report.path.replace(':class_id', seeded.id));
    return performance.now() - began;
  }

  const times: number[] = [];
  for (let run = 0; run < REPORTS; run++) {
    for (const device of devices) await device.answer(ANSWERS_BETWEEN_REPORTS);
    times.push(await timeReport());
  }
  const warm = { ...figuresOf(times), ...peakOf(server) };
  for (const device of [teacher, ...devices]) device.hangUp();
  const restarted = await restart();
  const cold = { ...figuresOf([await timeReport()]), ...peakOf(restarted) };
  teacher.hangUp();
  return {
    [`report on ${REPORT_PUPILS} x ${REPORT_ANSWERS} answers, each time with new ones`]: warm,
    'the same, as the first request after a restart': cold,
  };
}

/** Gives the work a server on an empty SQLite database. */
async function onNewServer(
  work: (server: Served, restart: () => Promise<Served>) => Promise<Table>,
): Promise<Table> {
  const data = await mkdtemp(join(tmpdir(), 'fortune-hunter-bench-'));
  const start = (port: string): Promise<Served> => serve(COMMAND, ['--port', port, '--data', data]);
  let server = await start('0');
  try {
    return await work(server, async () => {
      await server.stop();
      return (server = await start(new URL(server.url).port));
    });
  } finally {
    await server.stop();
    await rm(data, { recursive: true });
  }
}

/** The built command runs in a process of its own, and is called over loopback. */
export async function measureServer(): Promise<Table> {
  const attempts = simulateAttempts();
  return {
    ...(await onNewServer((server, restart) => measureLesson(server, restart, attempts))),
    ...(await onNewServer((server, restart) => measureReport(server, restart, attempts))),
  };
}
