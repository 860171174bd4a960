import { expect, it } from 'vitest';
import { SYNC } from '../../../src/formats/api/sync.ts';
import { openDeviceClasses } from '../../../src/storage/classes.ts';
import { listHomework } from '../../../src/storage/homework.ts';
import { playerKey } from '../../../src/storage/tables.ts';
import { START } from '../server/harness.ts';
import { fixture, openSchool } from './device.ts';

const PLAYER = '5f0c2a91d7e84b36a1c0';

it('a database of version 3 opens with its enrollment, its homework and its class', async () => {
  const { device, network } = await openSchool();
  const tablet = device();
  const { database } = tablet.store;
  await database.write(async (tables) => {
    for (const [table, rows] of Object.entries(fixture('databases/v3').tables))
      for (const [key, row] of Object.entries(rows)) await tables.put(table, key, row);
  });
  network.down = true;
  await tablet.follow();

  const player = tablet.player(PLAYER);
  expect(player.backlog()).toMatchObject({ unsent: 0, unsentSaves: 0, arrivedSaves: 1 });
  expect((await player.enrollment()).membership.assignments[0].title).toBe('Monday');
  expect(await player.tryPictures(['key', 'star', 'fish', 'fish'])).toEqual({ kind: 'open' });
  expect(await player.tryPictures(['key', 'star', 'fish', 'key'])).toEqual({ kind: 'wrong' });
  expect([await player.settle(), await player.load('maze')]).toEqual([[], fixture('saves/maze-v1')]);

  const homework = await listHomework(database, PLAYER, START);
  expect(homework.map(({ assignment }) => assignment.title).sort()).toEqual(['Monday', 'Tuesday']);
  const classes = openDeviceClasses(tablet.store);
  const { pupils } = (await classes.report((await classes.all())[0].id)).value;
  expect(pupils.map(({ name, report }) => [name, report.totals.tries])).toEqual([
    ['Zoë Li', 3],
    ['Ben Okri', 0],
  ]);
});

it('a hero who only lacks a newer preference is not sent over what another device has changed', async () => {
  const { server, ada, device } = await openSchool();
  const tablet = device();
  const player = await tablet.join(ada);
  await tablet.store.database.write(async (tables) => {
    const key = playerKey(player.id, 'hero');
    const mark = structuredClone(await tables.get('enrollments', key));
    delete mark.hero.preferences.contrast;
    await tables.put('enrollments', key, mark);
  });
  const { hero } = await server.ok(SYNC.state, ada);
  await server.ok(SYNC.sendHero, { ...ada, body: { ...hero, name: 'Comet' } });

  await player.sync();
  expect((await server.ok(SYNC.state, ada)).hero.name).toBe('Comet');
});
