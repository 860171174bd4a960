import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { readBackup } from '../../../../src/cli/backup/read.ts';
import { between, createRandom } from '../../../../src/engine/core/random.ts';
import { ACCOUNTS } from '../../../../src/formats/api/accounts.ts';
import { CLASSES } from '../../../../src/formats/api/classes.ts';
import { SYNC } from '../../../../src/formats/api/sync.ts';
import { LOOK_CHOICES } from '../../../../src/formats/look.ts';
import { DEFAULT_PREFERENCES } from '../../../../src/formats/player.ts';
import { headsOf, lackedBy } from '../../../../src/formats/sync/heads.ts';
import { openStore } from '../../../../src/storage/store.ts';
import { call } from '../../../../src/storage/sync/client.ts';
import { SyncEngine } from '../../../../src/storage/sync/engine.ts';
import { enroll } from '../../../../src/storage/sync/enroll.ts';
import { listEnrollments } from '../../../../src/storage/sync/enrollment.ts';
import { ask, seedClass, seedTeacher, signInPupil, TEACHER } from '../../../../tools/driver/seed-class.ts';
import { sample } from '../../sample.ts';
import { answer, answers, scratchFolder } from '../../server/harness.ts';
import { failure, heldAnswers, installCommand, longIt, longItWith } from './harness.ts';

const newUser = installCommand();
const FIXTURE = fileURLToPath(new URL('../../../fixtures/backups/v1.backup', import.meta.url));
const NAMES = ['Ada Lovelace', 'Ben Okri', 'Zoë Ng', 'Dev Rao'];
const saying = (text) => expect.stringContaining(text);
const linesOf = (path) => gunzipSync(readFileSync(path)).toString().trimEnd().split('\n');

async function classOn(server) {
  const seeded = await seedClass(await seedTeacher(server.url), NAMES);
  const devices = [];
  for (const card of seeded.cards)
    devices.push({ pupil: await signInPupil(seeded, card), log: [], acknowledged: 0 });
  return { seeded, devices };
}

/** Sends what is unacknowledged with up to 40 new answers, and says whether the server took them. */
async function upload(device, random) {
  const { pupil, log } = device;
  log.push(...answers(log.length + 1, log.length + between(random, 1, 40)));
  const sent = log.slice(device.acknowledged, device.acknowledged + 500);
  const reply = await call(pupil, SYNC.sendAnswers, { body: { answers: sent } });
  if (reply.ok) device.acknowledged += sent.length;
  else expect(reply.error).toBe('unreachable');
  return reply.ok;
}

/** The answers are the log's first, once each, and the server's own count agrees. */
async function expectStartOfLog({ pupil, log }, atLeast) {
  const held = await heldAnswers(pupil);
  expect(held.length).toBeGreaterThanOrEqual(atLeast);
  expect(JSON.stringify(held.map(({ id, response }) => [id, response]))).toBe(
    JSON.stringify(log.slice(0, held.length).map(({ id, response }) => [id, response])),
  );
  expect((await ask(pupil, SYNC.state, {})).heads).toEqual(headsOf(held));
  return held.length;
}

/** With no gap below the highest, and no number twice, the count is the highest. */
async function expectAcknowledged({ pupil, log, acknowledged }) {
  const { highest, count } = (await ask(pupil, SYNC.state, {})).heads[log[0].device] ?? {
    highest: 0,
    count: 0,
  };
  expect(count).toBe(highest);
  expect(highest).toBeGreaterThanOrEqual(acknowledged);
}

async function resendAndCheck(devices) {
  for (const device of devices) {
    const lacked = lackedBy((await ask(device.pupil, SYNC.state, {})).heads, device.log);
    while (lacked.length > 0)
      await ask(device.pupil, SYNC.sendAnswers, { body: { answers: lacked.splice(0, 500) } });
    await expectStartOfLog(device, device.log.length);
  }
  const right = devices.flatMap(({ log }) => log).filter(({ verdict }) => verdict === 'right');
  expect((await ask(devices[0].pupil, SYNC.state, {})).membership.total).toBe(right.length);
}

describe('a server that is killed during uploads', () => {
  for (const [kind, test] of [
    ['sqlite', it],
    ['postgres', longItWith('postgres')],
  ])
    test(`loses no acknowledged answer and doubles none, on ${kind}`, async () => {
      const random = createRandom(7);
      const user = await newUser(kind);
      let server = await user.serve();
      const { devices } = await classOn(server);
      for (let kills = sample(1, 50); kills > 0; kills--) {
        // It dies as one upload is acknowledged, which is in the middle of the others'.
        let left = between(random, 1, 12);
        let killed;
        await Promise.all(
          devices.map(async (device) => {
            while (await upload(device, random)) if (--left === 0) killed = server.stop('SIGKILL');
          }),
        );
        expect(await killed).toBe(null);
        server = await user.serve([], { port: server.port });
        await Promise.all(devices.map(expectAcknowledged));
      }
      // What was acknowledged was never sent again, so a loss in any round would still show here.
      for (const device of devices) await expectStartOfLog(device, device.acknowledged);
      await resendAndCheck(devices);
    });
});

describe('a backup taken under load', () => {
  for (const [from, to] of [
    ['sqlite', 'postgres'],
    ['postgres', 'sqlite'],
    ['sqlite', 'sqlite'],
  ])
    longItWith(from, to)(`of ${from} restores whole to ${to}, and devices resend what it lacks`, async () => {
      const random = createRandom(11);
      const [source, target] = [await newUser(from), await newUser(to)];
      const server = await source.serve();
      const { devices } = await classOn(server);
      for (const device of devices) while (device.acknowledged < 600) await upload(device, random);
      const before = devices.map(({ acknowledged }) => acknowledged);

      const file = join(source.home, 'friday.backup');
      let result;
      await Promise.all([
        source.run(['backup', file]).then((ended) => (result = ended)),
        ...devices.map(async (device) => {
          do expect(await upload(device, random)).toBe(true);
          while (!result);
          await upload(device, random);
        }),
      ]);
      expect(result).toEqual({ status: 0, stdout: saying('1 adult, 1 class, 4 students'), stderr: '' });
      await server.stop();

      expect((await target.run(['restore', file])).status).toBe(0);
      await target.run(['backup', 'again.backup']);
      expect(linesOf(join(target.home, 'again.backup')).slice(1).sort().join()).toBe(
        linesOf(file).slice(1).sort().join(),
      );
      await target.serve([], { port: server.port });
      for (const [place, device] of devices.entries())
        expect(await expectStartOfLog(device, before[place])).toBeLessThan(device.log.length);
      await resendAndCheck(devices);
    });

  longIt('is filled in by the app’s own sync', async () => {
    const user = await newUser();
    const server = await user.serve();
    const { code, cards } = await seedClass(await seedTeacher(server.url), ['Ada']);
    const [{ name, pictures }] = cards;
    const signedIn = await ask({ server: server.url }, ACCOUNTS.join, { body: { code, name, pictures } });
    const pupil = { server: server.url, token: signedIn.token };
    // With no IndexedDB, a store keeps everything in memory.
    const store = openStore({ now: Date.now });
    const look = Object.fromEntries(Object.entries(LOOK_CHOICES).map(([part, [first]]) => [part, first]));
    const hero = { name, look, preferences: DEFAULT_PREFERENCES };
    const player = await store.database.write((tables) =>
      enroll(tables, { ...pupil, signedIn, pictures }, hero, null),
    );
    const clock = { now: Date.now, after: () => () => undefined };
    const engine = new SyncEngine({ store, clock, isPlaying: () => true, onBacklog: () => undefined });
    await engine.follow(await store.database.read(listEnrollments));
    const play = async (count) => {
      for (let left = count; left > 0; left--) await store.recordAnswer(player, answer(left));
      await engine.sync();
    };

    await play(5);
    await user.run(['backup', 'early.backup']);
    await play(7);
    expect(await heldAnswers(pupil)).toHaveLength(12);
    await server.stop();
    await user.run(['restore', 'early.backup', '--replace']);
    await user.serve([], { port: server.port });
    expect(await heldAnswers(pupil)).toHaveLength(5);
    await play(1);
    expect((await heldAnswers(pupil)).map(({ id }) => id)).toEqual(
      (await store.answers(player)).map(({ id }) => id),
    );
  });
});

describe('backup and restore', () => {
  it('open a backup of version 1', async () => {
    const user = await newUser();
    expect((await user.run(['restore', FIXTURE])).stdout).toContain(
      '1 adult, 1 class, 2 students, and 12 answers',
    );
    const { url } = await user.serve();
    const { token } = await ask({ server: url }, ACCOUNTS.login, { body: TEACHER });
    const teacher = { server: url, token };
    const [{ id }] = await ask(teacher, CLASSES.list, {});
    const { code, cards } = await ask(teacher, CLASSES.admission, { params: { class_id: id } });
    const { assignments } = await ask(teacher, CLASSES.report, { params: { class_id: id } });
    expect([cards.map(({ name }) => name), assignments.length]).toEqual([['Ada Lovelace', 'Zoë Ng'], 1]);
    const ada = await signInPupil({ code, teacher }, cards[0]);
    expect(await heldAnswers(ada)).toHaveLength(12);
    expect(await ask(ada, SYNC.fetchSaves, { params: { game: 'quest' } })).toHaveLength(1);
  });

  it('refuse a file that is cut, changed, foreign or from a newer release', async () => {
    const path = join(scratchFolder(), 'bad.backup');
    const [whole, lines] = [readFileSync(FIXTURE), linesOf(FIXTURE)];
    const packed = (kept) => gzipSync(`${kept.join('\n')}\n`);
    const refusal = (bytes) => (writeFileSync(path, bytes), expect(readBackup(path)).rejects);
    for (let at = whole.length - 1; at > 10; at -= sample(499, 7)) {
      await refusal(whole.subarray(0, at)).toThrow('cut short');
      await refusal(whole.with(at, whole[at] ^ 0xff)).toThrow('damaged');
    }
    for (const kept of [lines.slice(0, -1), lines.toSpliced(3, 1), [...lines, ...lines]])
      await refusal(packed(kept)).toThrow('damaged');
    for (const bytes of ['', 'Name\nAda\n', gzipSync('{}\n')])
      await refusal(bytes).toThrow('not a Fortune Hunter backup');
    await refusal(packed(lines.with(0, lines[0].replace('"version":1', '"version":1000')))).toThrow(
      'newer release',
    );
  });

  for (const kind of ['sqlite', 'postgres'])
    longItWith(kind)(`lose nothing by a slip, on ${kind}`, async () => {
      const user = await newUser(kind);
      const at = (name) => join(user.home, name);
      writeFileSync(at('cut.backup'), readFileSync(FIXTURE).subarray(0, -1));
      expect(await user.run(['restore', 'cut.backup'])).toEqual(failure(1, saying('cut short')));
      expect(await user.run(['backup', 'none.backup'])).toEqual(
        failure(1, expect.stringMatching(/no database|not served/)),
      );
      expect(readdirSync(user.home)).toEqual(['cut.backup']);

      const server = await user.serve();
      await seedTeacher(server.url, 'okafor');
      expect(await user.run(['backup', 'cut.backup'])).toEqual(failure(1, saying('already exists')));
      expect(await user.run(['backup', 'absent/a.backup'])).toEqual(
        failure(1, saying('no such file or folder')),
      );
      expect(await user.run(['restore', FIXTURE, '--replace'])).toEqual(failure(1, saying('Stop it')));
      await server.stop('SIGKILL');
      expect(await user.run(['restore', FIXTURE])).toEqual(failure(1, saying('--replace')));

      // This file is whole, so only the database can find that one of its last rows is there twice.
      const lines = linesOf(FIXTURE);
      writeFileSync(at('twice.backup'), gzipSync(`${lines.with(-2, lines.at(-3)).join('\n')}\n`));
      expect((await user.run(['restore', 'twice.backup', '--replace'])).status).toBe(1);

      const { status, stdout } = await user.run(['restore', FIXTURE, '--replace']);
      expect(status).toBe(0);
      const [, kept] = /kept in (.*)/.exec(stdout);
      expect(linesOf(kept).join()).toContain('okafor');
      if (process.platform !== 'win32') expect(statSync(kept).mode & 0o077).toBe(0);
      await user.run(['backup', 'now.backup']);
      expect(linesOf(at('now.backup')).slice(1).sort()).toEqual(lines.slice(1).sort());
      expect(existsSync(at('none.backup'))).toBe(false);
    });
});
