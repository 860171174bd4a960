import { decodeJwt, SignJWT, UnsecuredJWT } from 'jose';
import { expect, test } from 'vitest';
import { ACCOUNTS } from '../../../../src/formats/api/accounts.ts';
import { CLASSES } from '../../../../src/formats/api/classes.ts';
import { SYNC } from '../../../../src/formats/api/sync.ts';
import { resetPassword } from '../../../../src/server/accounts/adults.ts';
import { invite } from '../../../../src/server/accounts/invitations.ts';
import { hashPassword } from '../../../../src/server/accounts/passwords.ts';
import { configFrom } from '../../../../src/server/config.ts';
import { onEachDatabase, openServer, PASSWORD, PROXY, START, throughProxy } from '../harness.ts';

const HOUR = 3_600_000;
const form = (username, changes = {}) => ({
  username,
  email: `${username}@school.test`,
  password: PASSWORD,
  ...changes,
});
const login = (password = PASSWORD, username = 'rivera') => ({ body: { username, password } });

onEachDatabase('adults', (open, { slowTest }) => {
  test('register, sign in and change their profile', async () => {
    const { adult, ok, refusal, call, wait } = await open();
    const made = await adult('Rivera');
    await adult('chen');
    expect(made).toMatchObject({
      username: 'Rivera',
      role: 'adult',
      created_at: new Date(START).toISOString(),
    });
    expect(await refusal(ACCOUNTS.register, { body: form('RIVERA', { email: 'new@school.test' }) })).toBe(
      'taken',
    );
    const sameEmail = await call(ACCOUNTS.register, { body: form('other', { email: 'RIVERA@school.test' }) });
    expect(sameEmail.body).toEqual({ error: 'taken', message: 'That email already has an account.' });
    for (const bad of [
      { password: 'short' },
      { password: 'é'.repeat(37) },
      { email: 'x' },
      { username: '<b>' },
    ])
      expect(await refusal(ACCOUNTS.register, { body: form('other', bad) })).toBe('invalid');

    const wrong = await call(ACCOUNTS.login, login('incorrect'));
    expect(wrong.error).toBe('wrong-password');
    for (const nobody of ['nobody', "' or 1=1 --", 'rivera\0'])
      expect((await call(ACCOUNTS.login, login(PASSWORD, nobody))).body).toEqual(wrong.body);

    wait(5000);
    const { token } = await ok(ACCOUNTS.login, login());
    expect(await refusal(ACCOUNTS.editProfile, { token, body: { username: 'Chen' } })).toBe('taken');
    await ok(ACCOUNTS.editProfile, { token, body: { username: 'ms.rivera', email: 'r@school.test' } });
    expect(await ok(ACCOUNTS.profile, { token })).toEqual({
      id: made.id,
      username: 'ms.rivera',
      email: 'r@school.test',
      role: 'adult',
      created_at: made.created_at,
      last_login: new Date(START + 5000).toISOString(),
    });
  });

  slowTest('lose their tokens to time, a logout, a new password and a reset', async () => {
    const { adult, ok, refusal, wait, database, config } = await open();
    const state = ({ token }) => refusal(ACCOUNTS.profile, { token });
    const first = await adult();
    wait(HOUR - 1000);
    const renewed = await ok(ACCOUNTS.renew, first);
    wait(1000);
    expect([await state(first), await state(renewed)]).toEqual(['signed-out', undefined]);

    const elsewhere = await ok(ACCOUNTS.login, login());
    await ok(ACCOUNTS.logout, { token: renewed.token, headers: { 'content-type': 'application/json' } });
    expect([await state(renewed), await state(elsewhere)]).toEqual(['signed-out', 'signed-out']);

    const { token } = await ok(ACCOUNTS.login, login());
    const password = 'battery staple';
    for (const current_password of [undefined, 'incorrect'])
      expect(await refusal(ACCOUNTS.editProfile, { token, body: { password, current_password } })).toBe(
        'wrong-password',
      );
    const changed = await ok(ACCOUNTS.editProfile, { token, body: { password, current_password: PASSWORD } });
    expect([await state({ token }), await state(changed)]).toEqual(['signed-out', undefined]);
    expect(await refusal(ACCOUNTS.login, login())).toBe('wrong-password');

    for (let tries = 0; tries < 6; tries++) await refusal(ACCOUNTS.login, login('incorrect'));
    expect(await refusal(ACCOUNTS.login, login(password))).toBe('slow-down');
    await resetPassword(database, config, 'RIVERA', 'a third password');
    expect(await state(changed)).toBe('signed-out');
    await ok(ACCOUNTS.login, login('a third password'));
  });

  test('register from elsewhere only with an invitation, which works once and for a week', async () => {
    const { ok, refusal, wait, database, dump } = await open(PROXY);
    const register = (name, invitation) => ({ ...throughProxy(), body: form(name, { invitation }) });
    expect(await ok(ACCOUNTS.health, throughProxy())).toMatchObject({
      registration: 'invitation',
      adultsMaySignIn: true,
    });
    for (const wrong of [undefined, '', 'made up\0'])
      expect(await refusal(ACCOUNTS.register, register('rivera', wrong))).toBe('needs-invitation');

    const { token } = await ok(
      ACCOUNTS.register,
      register('rivera', (await invite(database, START)).invitation),
    );
    const invitation = async () => (await ok(ACCOUNTS.invite, { ...throughProxy(), token })).invitation;
    const [shared, late] = [await invitation(), await invitation()];
    expect(JSON.stringify(await dump())).not.toContain(shared);
    expect(await refusal(ACCOUNTS.register, register('rivera', shared))).toBe('taken');
    const race = await Promise.all(
      ['chen', 'diaz'].map((name) => refusal(ACCOUNTS.register, register(name, shared))),
    );
    expect(race.sort()).toEqual(['needs-invitation', undefined]);
    wait(7 * 24 * HOUR);
    expect(await refusal(ACCOUNTS.register, register('evans', late))).toBe('needs-invitation');
    expect((await dump()).accounts).toHaveLength(2);
  });
});

test('a play token lasts a month, and reaches no class and no account setting', async () => {
  const { adult, ok, refusal, wait } = await openServer();
  await adult();
  const first = await ok(ACCOUNTS.login, { body: { ...login().body, play: true } });
  wait(29 * 24 * HOUR);
  const { token } = await ok(ACCOUNTS.renew, first);
  expect((await ok(SYNC.state, { token })).membership).toBeNull();
  for (const endpoint of [CLASSES.list, ACCOUNTS.invite, ACCOUNTS.editProfile, ACCOUNTS.logout])
    expect(await refusal(endpoint, { token })).toBe('forbidden');
});

test('only the secret signs a token: SECRET_KEY if it is set, and otherwise one for each database', async () => {
  const secretKey = 'a secret for this test alone';
  const [keyed, plain, other] = [await openServer({ secretKey }), await openServer(), await openServer()];
  const claims = decodeJwt((await keyed.adult()).token);
  const signed = (key) => new SignJWT(claims).setProtectedHeader({ alg: 'HS256' }).sign(Buffer.from(key));
  await keyed.ok(ACCOUNTS.profile, { token: await signed(secretKey) });
  for (const token of [await signed('another secret altogether'), new UnsecuredJWT(claims).encode(), 'x.y.z'])
    expect(await keyed.refusal(ACCOUNTS.profile, { token })).toBe('signed-out');
  expect((await keyed.dump()).settings).toEqual([]);
  const [kept, otherKept] = [(await plain.dump()).settings[0].value, (await other.dump()).settings[0].value];
  expect(kept).toMatch(/^[\da-f]{64}$/);
  expect(kept).not.toBe(otherKept);
});

test('passwords are hashed with bcrypt at 12 rounds, and read to their last byte', async () => {
  const strong = await openServer({ bcryptRounds: configFrom({}, 'sqlite::memory:').bcryptRounds });
  await strong.adult();
  expect((await strong.dump()).adults[0].password_hash).toMatch(/^\$2b\$12\$/);

  const { ok, refusal } = await openServer();
  await ok(ACCOUNTS.register, { body: form('long', { password: 'x'.repeat(72) }) });
  expect(await refusal(ACCOUNTS.login, login('x'.repeat(73), 'long'))).toBe('wrong-password');
  await ok(ACCOUNTS.register, { body: form('nul', { password: 'password\0one' }) });
  expect(await refusal(ACCOUNTS.login, login('password\0two', 'nul'))).toBe('wrong-password');
});

test('right passwords that come together are all let in', async () => {
  const { adult, refusal } = await openServer();
  await adult();
  const refusals = await Promise.all(Array.from({ length: 8 }, () => refusal(ACCOUNTS.login, login())));
  expect(refusals.filter(Boolean)).toEqual([]);
});

test('two hashes run and a hundred wait, and any more are told to slow down', async () => {
  const results = await Promise.allSettled(Array.from({ length: 105 }, () => hashPassword(PASSWORD, 4)));
  expect(results.map((result) => result.reason?.refusal).filter(Boolean)).toEqual(Array(3).fill('slow-down'));
  expect(await hashPassword(PASSWORD, 4)).toMatch(/^\$2b\$04\$/);
});

test('open registration lets anyone register over HTTPS, at a pace', async () => {
  const { adult, refusal } = await openServer({ ...PROXY, openRegistration: true });
  for (let count = 0; count < 40; count++) await adult(`teacher${count}`, throughProxy());
  expect(await refusal(ACCOUNTS.register, { ...throughProxy(), body: form('more') })).toBe('slow-down');
  await adult('more', throughProxy('198.51.100.10'));
});
