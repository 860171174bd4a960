import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SHEET } from '../src/formats/party/ink.ts';
import { MOST_SEATS } from '../src/formats/party/messages.ts';
import { openHostLink } from '../src/game/party/view/net/host-link.ts';
import type { PhoneLink } from '../src/game/party/view/net/links.ts';
import { openPhoneLink } from '../src/game/party/view/net/phone-link.ts';
import { BATCH_MS } from '../src/game/party/view/phone/sketchbook.ts';
import { serve, type Served } from '../tools/driver/served.ts';
import { HAS_POSTGRES, startCluster } from '../tools/postgres.ts';
import { percentile, tenths } from './frames.ts';

const COMMAND = 'build/fortune-hunter.js';
const ROOMS = 25;
/** What a 120 Hz touch screen reports between two batches. */
const POINTS_A_BATCH = 3;
const WARMING_MS = 2000;
const DRAWING_MS = 20_000;
const STRAGGLING_MS = 5000;

type Figures = Record<string, number>;

/** Each phone is a newcomer, with no seat kept from another. */
const NO_STORAGE = { getItem: () => null, setItem: () => undefined };

/** Opens a full room. A batch's number travels as its sheet, and comes back to `onInk`. */
async function openRoom(
  [hostUrl, phoneUrl]: [string, string],
  links: { close(): void }[],
  onInk: (batch: number) => void,
): Promise<PhoneLink[]> {
  const code = await new Promise<string>((opened, failed) => {
    const host = openHostLink(
      null,
      {
        onStatus: (status, room) => (room ? opened(room.code) : failed(new Error(`A room is ${status}.`))),
        onMessage: (_, message) => message.kind === 'ink' && onInk(message.sheet),
        onDropped: () => undefined,
      },
      hostUrl,
    );
    links.push(host);
  });
  const openPhone = (): Promise<PhoneLink> =>
    new Promise((opened, failed) => {
      const phone = openPhoneLink(
        code,
        {
          onStatus: (status) =>
            status === 'open' ? opened(phone) : failed(new Error(`A phone is ${status}.`)),
          onMessage: () => undefined,
        },
        phoneUrl,
        () => NO_STORAGE,
      );
      links.push(phone);
    });
  return Promise.all(Array.from({ length: MOST_SEATS }, openPhone));
}

/** With two servers, every room has its main screen at one and all of its phones at the other. */
async function measureDrawing(urls: string[], drawingMs: number): Promise<Figures> {
  const sentAt: number[] = [];
  const times: number[] = [];
  const links: { close(): void }[] = [];
  const phones: PhoneLink[] = [];
  const urlFor = (place: number): string => urls[place % urls.length] ?? '';
  const onInk = (batch: number): void => {
    times[batch] = performance.now() - (sentAt[batch] ?? NaN);
  };

  async function draw(phone: PhoneLink, from: number, until: number): Promise<void> {
    for (let due = from; due < until; due += BATCH_MS) {
      await sleep(Math.max(0, due - performance.now()));
      const sheet = sentAt.push(performance.now()) - 1;
      const points = Array.from({ length: 2 * POINTS_A_BATCH }, (_, at) => (sheet + 97 * at) % SHEET);
      phone.send({ kind: 'ink', sheet, inks: [{ kind: 'more', points }] });
    }
  }

  try {
    for (let room = 0; room < ROOMS; room++)
      phones.push(...(await openRoom([urlFor(room), urlFor(room + 1)], links, onInk)));
    const began = performance.now();
    const counted = began + WARMING_MS;
    await Promise.all(
      phones.map((phone, place) =>
        draw(phone, began + (place * BATCH_MS) / phones.length, counted + drawingMs),
      ),
    );
    const seconds = (performance.now() - counted) / 1000;
    await sleep(STRAGGLING_MS);

    // A batch that never came counts as endlessly slow.
    const delays = sentAt.flatMap((at, batch) => (at < counted ? [] : [times[batch] ?? Infinity]));
    const at = (share: number): number => tenths(percentile(delays, share));
    return {
      'batches a second': Math.round(delays.length / seconds),
      lost: delays.filter((ms) => ms === Infinity).length,
      'median ms': at(0.5),
      'p95 ms': at(0.95),
      'p99 ms': at(0.99),
    };
  } finally {
    for (const link of links) link.close();
  }
}

async function onServers(count: number, env: NodeJS.ProcessEnv, drawingMs: number): Promise<Figures> {
  const data = await mkdtemp(join(tmpdir(), 'fortune-hunter-bench-'));
  const servers: Served[] = [];
  try {
    while (servers.length < count)
      servers.push(await serve(COMMAND, ['--port', '0', '--data', data], { env }));
    const urls = servers.map(({ url }) => url);
    return await measureDrawing(urls, drawingMs);
  } finally {
    for (const server of servers) await server.stop();
    await rm(data, { recursive: true });
  }
}

/** The built command runs in processes of its own, and the app's own links call it. */
export async function measureParty(drawingMs = DRAWING_MS): Promise<Record<string, Figures>> {
  const load = `${ROOMS} rooms of ${MOST_SEATS}`;
  const rows = { [`${load}, one process on SQLite`]: await onServers(1, {}, drawingMs) };
  if (!HAS_POSTGRES) return rows;
  const cluster = await startCluster();
  try {
    const env = { DATABASE_URL: await cluster.createDatabase() };
    return { ...rows, [`${load}, two processes on PostgreSQL`]: await onServers(2, env, drawingMs) };
  } finally {
    await cluster.stop();
  }
}
