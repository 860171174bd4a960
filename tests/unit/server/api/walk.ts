import { expect, test } from 'vitest';
import { ACCOUNTS } from '../../../../src/formats/api/accounts.ts';
import { CLASSES } from '../../../../src/formats/api/classes.ts';
import { QUIZ } from '../../../../src/formats/api/quiz.ts';
import { SYNC } from '../../../../src/formats/api/sync.ts';
import { answers, IN_THE_ROOM, onEachDatabase, openServer, PASSWORD } from '../harness.ts';
import { assignment, fillClass, HERO, PACK, save } from '../samples.ts';

const ENDPOINTS = [ACCOUNTS, CLASSES, SYNC, QUIZ].flatMap((group) => Object.values(group));
const OPENAPI = { method: 'GET', path: '/api/openapi.json' };
const MARK = 'zqxj';

async function operationsOf(server) {
  const { paths } = await server.ok(OPENAPI);
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { security }]) => ({
      method: method.toUpperCase(),
      path: path.replace(/\{(\w+)\}/g, ':$1'),
      needsToken: security.length > 0,
    })),
  );
}

const nameOf = ({ method, path }) => `${method} ${path}`;
const whoMayCall = (operation) => ENDPOINTS.find((endpoint) => nameOf(endpoint) === nameOf(operation)).who;

/** A request that would be in order if its owner made it. Every body is a valid one for some endpoint. */
async function requestAt(server, room) {
  const [victim] = room.pupils;
  const question_id = (await server.ok(QUIZ.random, room.teacher)).id;
  const ids = {
    class_id: room.id,
    pupil_id: victim.id,
    user_id: victim.id,
    assignment_id: 'hers',
    question_id,
  };
  return {
    params: { ...ids, pack_id: 'rivers', device_id: 'tablet', game: 'quest' },
    query: { after: 0, day: 7 },
    bodies: [
      { question_id, answered_correctly: true, user_id: victim.id },
      { name: 'Changed', pupils: [{ name: 'Added' }], closed: true, listed: true, leaderboards: false },
      { assignment: assignment('new'), pupils: [victim.id] },
      { current_room: 9, brightness_level: 20 },
      { answers: answers(21, 22, { player: victim.id }) },
      { ...save({ tablet: 5 }), ...HERO, ...PACK },
      { username: MARK, email: `${MARK}@school.test`, password: `not ${PASSWORD}` },
      { id: victim.id, code: room.code, name: victim.name, pictures: room.pupils[1].pictures },
    ],
  };
}

function bodyFor(operation, bodies) {
  const { body } = ENDPOINTS.find((endpoint) => nameOf(endpoint) === nameOf(operation));
  const fitting = body && bodies.find((one) => Object.keys(body.safeParse(one).data ?? {}).length > 0);
  if (body && !fitting) throw new Error(`The walk has no body for ${nameOf(operation)}.`);
  return fitting;
}

/** Every row but those of the walker, and those that anybody may change. */
async function othersRows(server, walker) {
  const tables = { ...(await server.dump()), throttles: [], invitations: [] };
  const isOwn = (row) => walker && [row.id, row.account, row.teacher].includes(walker.id);
  return Object.entries(tables).map(([table, rows]) => [table, rows.filter((row) => !isOwn(row))]);
}

function expected(operation, role) {
  const who = whoMayCall(operation);
  if (who === 'anyone') return operation.method === 'GET' ? [200] : [401, 403, 409];
  if (role === undefined) return [401];
  if (who !== 'member' && who !== role) return [403];
  const namesAnother =
    /:(class|pupil|user|pack)_id/.test(operation.path) || nameOf(operation) === nameOf(QUIZ.answer);
  if (namesAnother) return [403, 404];
  return nameOf(operation) === nameOf(ACCOUNTS.editProfile) ? [401] : [200];
}

test('the OpenAPI document has every endpoint, with its schemas and its need for a token', async () => {
  const server = await openServer();
  const described = (await operationsOf(server)).map((one) => [nameOf(one), one.needsToken]);
  expect(described.sort()).toEqual(ENDPOINTS.map((one) => [nameOf(one), one.who !== 'anyone']).sort());
  const { components, paths } = await server.ok(OPENAPI);
  expect(components.securitySchemes.bearer).toMatchObject({ type: 'http', scheme: 'bearer' });
  const { requestBody, responses } = paths['/api/users/register'].post;
  expect(requestBody.content['application/json'].schema.required).toEqual(['username', 'email', 'password']);
  expect(Object.keys(responses)).toEqual(['200', '4XX']);
});

onEachDatabase('every route', (open, { slowTest }) => {
  test('refuses a stranger, other pupils and another teacher, and neither changes nor shows what is not theirs', async () => {
    const server = await open();
    const room = await fillClass(server, MARK);
    const other = await server.classroom(['Cy Twombly'], 'chen');
    const { params, query, bodies } = await requestAt(server, room);
    const [victim, classmate] = room.pupils;
    const secrets = [
      MARK + MARK,
      victim.id,
      room.teacher.id,
      room.teacher.email,
      JSON.stringify(victim.pictures),
    ];
    const outside = [...secrets, MARK, room.id, room.code];
    const walkers = [
      { title: 'a stranger in the room', from: IN_THE_ROOM, hidden: outside },
      { title: 'a stranger at the machine', hidden: outside },
      { title: 'a classmate', as: classmate, role: 'pupil', hidden: secrets },
      { title: 'a pupil of another class', as: other.pupils[0], role: 'pupil', hidden: outside },
      { title: 'another teacher', as: other.teacher, role: 'adult', hidden: outside },
    ];
    const isLogout = (operation) => nameOf(operation) === nameOf(ACCOUNTS.logout);
    const operations = (await operationsOf(server)).sort((a, b) => isLogout(a) - isLogout(b));

    for (const { title, as, role, from, hidden } of walkers) {
      server.wait(600_000);
      const before = await othersRows(server, as);
      for (const operation of operations) {
        const request = { ...from, token: as?.token, params, query, body: bodyFor(operation, bodies) };
        const { status, body } = await server.call(operation, request);
        const step = `${title}: ${nameOf(operation)} gave ${JSON.stringify(body).slice(0, 200)}`;
        expect(expected(operation, role), step).toContain(status);
        expect(
          hidden.filter((secret) => JSON.stringify(body).includes(secret)),
          step,
        ).toEqual([]);
      }
      expect(await othersRows(server, as), title).toEqual(before);
    }
  });

  slowTest(
    'refuses another teacher who names a pupil or an assignment through a class of her own',
    async () => {
      const server = await open();
      const room = await fillClass(server, MARK);
      const other = await server.classroom(['Cy Twombly'], 'chen');
      const { params, bodies } = await requestAt(server, room);
      const before = await server.dump();
      const { renamePupil, removePupil, resetPictures, setWork, closeWork } = CLASSES;
      for (const endpoint of [renamePupil, removePupil, resetPictures, setWork, closeWork]) {
        const request = {
          ...other.asTeacher,
          params: { ...params, class_id: other.id },
          body: bodyFor(endpoint, bodies),
        };
        expect(await server.refusal(endpoint, request)).toBe('not-found');
      }
      expect(await server.dump()).toEqual(before);
    },
  );
});
