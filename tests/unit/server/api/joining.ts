import { expect, test } from 'vitest';
import { ACCOUNTS } from '../../../../src/formats/api/accounts.ts';
import { CLASSES } from '../../../../src/formats/api/classes.ts';
import { SYNC } from '../../../../src/formats/api/sync.ts';
import { PASSWORD_PICTURES, PICTURES } from '../../../../src/formats/class/pictures.ts';
import { sweepThrottles } from '../../../../src/server/accounts/throttle.ts';
import { shortName, spellingOf, spellingsOf } from '../../../../src/server/classes/names.ts';
import { sample } from '../../sample.ts';
import { IN_THE_ROOM, onEachDatabase, openServer } from '../harness.ts';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

const wrongFor = ({ pictures: [first, ...rest] }) => [first === 'cat' ? 'key' : 'cat', ...rest];
const joiner =
  ({ call }, code) =>
  (name, pictures, address = IN_THE_ROOM.address) =>
    call(ACCOUNTS.join, { ...IN_THE_ROOM, address, body: { code, name, pictures } });

test.each([
  ['José Núñez', ['jose', ' JOSE  nunez ', 'JoséNúñez', 'jose n'], ['nunez', 'jos', 'josef', ''], 'José N.'],
  [
    'Nguyen, Thi Mai',
    ['thi', 'Thi Mai', 'thi mai nguyen', 'Nguyen, Thi Mai', 'nguyen thi mai'],
    ['nguyen'],
    'Thi N.',
  ],
  ["Mary-Kate O'Neil", ['mary kate', 'mary', 'marykate oneil', 'Mary-Kate O’Neil'], ['kate'], 'Mary-Kate O.'],
  ['Søren Łukasz Weiß', ['soren', 'soren weiss', 'SØREN LUKASZ WEISS'], ['lukasz'], 'Søren W.'],
  ['Dale King, Jr.', ['dale', 'dale king', 'Dale King, Jr.', 'dale king jr'], ['jr'], 'Dale K.'],
  ['王小明', ['王小明', '王 小明'], ['王'], '王小明'],
  ['Иван Петров', ['иван'], ['ivan'], 'Иван П.'],
  ['🦊', ['🦊'], ['', '🐸'], '🦊'],
])('%s is known by the ways in which a child would write it', (name, known, unknown, short) => {
  const accepted = [...known, ...unknown].filter((typed) => spellingsOf(name).includes(spellingOf(typed)));
  expect(accepted).toEqual(known);
  expect(shortName(name)).toBe(short);
});

onEachDatabase('pupils', (open, { slowTest }) => {
  test('join over plain http, and are told apart by their pictures', async () => {
    const server = await open();
    const { code, pupils, asTeacher } = await server.classroom(['Ana Ruiz', 'Ana Ruiz', 'Ben Okri']);
    const join = joiner(server, `${code.slice(0, 3)} ${code.slice(3)}`.toLowerCase());
    for (const { id, name, pictures } of pupils)
      expect((await join(name.slice(0, 3), pictures)).body).toMatchObject({
        id,
        username: name,
        role: 'pupil',
        email: null,
      });

    const [ana, , ben] = pupils;
    const refusals = [
      await join('Ben', wrongFor(ben)),
      await join('Ben', ana.pictures),
      await join('Nobody\0', ben.pictures),
      await joiner(server, 'ZZZZZZ\0')('Ben', ben.pictures),
    ];
    expect(refusals[0].error).toBe('wrong-password');
    expect(new Set(refusals.map(({ body }) => JSON.stringify(body))).size).toBe(1);

    const replaced = await server.ok(CLASSES.replaceCode, asTeacher);
    expect((await join('Ben', ben.pictures)).error).toBe('wrong-password');
    expect((await joiner(server, replaced.code)('Ben', ben.pictures)).body.id).toBe(ben.id);
    expect((await server.ok(ACCOUNTS.rejoin, { body: ben })).id).toBe(ben.id);
    server.wait(100 * DAY);
    expect((await server.ok(SYNC.state, { ...IN_THE_ROOM, token: ben.token })).membership.code).toBe(
      replaced.code,
    );
    server.wait(20 * DAY);
    expect(await server.refusal(SYNC.state, ben)).toBe('signed-out');
  });

  slowTest(
    'are shut out by a classmate for a minute at most, and not at all at another address',
    async () => {
      const server = await open();
      const { code, pupils, asTeacher } = await server.classroom();
      const [ada, ben] = pupils;
      const join = joiner(server, code);
      const tries = async (name) =>
        (await Promise.all(Array.from({ length: 12 }, () => join(name, wrongFor(ada)))))
          .map(({ error }) => error)
          .sort();
      const real = await tries('Ada');
      expect(real).toEqual([...Array(6).fill('slow-down'), ...Array(6).fill('wrong-password')]);
      expect(await tries('Nobody')).toEqual(real);

      const shut = await join('ada lovelace', ada.pictures);
      expect([shut.status, shut.headers['retry-after']]).toEqual([429, '60']);
      expect(await server.refusal(ACCOUNTS.rejoin, { ...IN_THE_ROOM, body: ada })).toBe('slow-down');
      await server.ok(SYNC.state, { ...IN_THE_ROOM, token: ada.token });
      expect((await join('Ben', ben.pictures)).status).toBe(200);
      expect((await join('Ada', ada.pictures, '192.0.2.8')).status).toBe(200);
      server.wait(MINUTE);
      expect((await join('Ada', ada.pictures)).status).toBe(200);

      await tries('Ada');
      const card = await server.ok(CLASSES.resetPictures, {
        ...asTeacher,
        params: { ...asTeacher.params, pupil_id: ada.id },
      });
      expect((await join('Ada', card.pictures)).status).toBe(200);
      expect((await join('Ada', ada.pictures)).error).toBe('wrong-password');
      expect(await server.refusal(SYNC.state, ada)).toBe('signed-out');

      server.wait(31 * DAY);
      await sweepThrottles(server);
      expect((await server.dump()).throttles).toEqual([]);
    },
  );
});

test('a guesser with any number of addresses needs over three days for all the picture passwords', async () => {
  const server = await openServer();
  const { code, pupils } = await server.classroom();
  const join = joiner(server, code);
  let address = 0;
  async function guessesAllowed() {
    let count = 0;
    const spelling = () => ['Ada', 'Ada L', 'ada lovelace'][address % 3];
    while ((await join(spelling(), wrongFor(pupils[0]), `192.0.2.${++address}`)).status === 401) count++;
    return count;
  }
  const atOnce = await guessesAllowed();
  server.wait(10 * MINUTE);
  const aDay = ((await guessesAllowed()) * DAY) / (10 * MINUTE);
  expect(aDay).toBeGreaterThan(0);
  expect((PICTURES.length ** PASSWORD_PICTURES - atOnce) / aDay).toBeGreaterThan(3);
});

test('a numbered class at one address joins despite its slips, and despite a guesser of codes there', async () => {
  const server = await openServer();
  const { code, pupils } = await server.classroom(
    Array.from({ length: 30 }, (_, index) => `Student ${index + 1}`),
  );
  const join = joiner(server, code);
  for (const pupil of pupils)
    for (let slips = 0; slips < sample(1, 3); slips++) await join(pupil.name, wrongFor(pupil));
  const joined = await Promise.all(pupils.map(({ name, pictures }) => join(name, pictures)));
  expect(joined.map(({ status }) => status)).toEqual(Array(30).fill(200));

  let guesses = 0;
  while ((await joiner(server, `GUESS${guesses}`)('Ada', pupils[0].pictures)).status === 401) guesses++;
  expect(guesses).toBeLessThanOrEqual(150);
  expect((await join(pupils[0].name, pupils[0].pictures)).status).toBe(200);
});
