import { describe, expect, it } from 'vitest';
import { QUIZ, questionFrom } from '../../../src/formats/api/quiz.ts';
import { BANK } from '../../../src/server/quiz/bank.ts';
import { addToCache, MOST_CACHED } from '../../../src/server/quiz/outside/cache.ts';
import { openOutside } from '../../../src/server/quiz/outside/outside.ts';
import { onEachDatabase, openServer, PASSWORD } from '../server/harness.ts';
import { code, openStandIn } from './stand-in.ts';

const KEY = 'a-key-to-keep-secret';
const ANY = { difficulty: null, topic: null, category: null, count: 10 };

onEachDatabase('questions from outside', (open) => {
  async function player(path = '') {
    const standIn = await openStandIn(() => server.config.now());
    const server = await open({ externalQuestions: { url: standIn.url + path, key: KEY } });
    const { token } = await server.adult();
    return { ...server, standIn, token, get: (endpoint, query) => server.ok(endpoint, { token, query }) };
  }

  it('are off unless they are configured', async () => {
    const { ok, adult } = await open();
    const reply = await ok(QUIZ.outside, {
      token: (await adult()).token,
      query: { amount: 3, topic: 'nlp' },
    });
    expect(reply).toMatchObject({
      source: 'local',
      fallback: 'not-configured',
      questions: Array(3).fill({ topic: 'nlp', credit: null }),
    });
  });

  it('are decoded, shuffled, credited, and fetched once for a whole class', async () => {
    const { get, standIn } = await player('?category=18');
    const [{ questions, source }] = await Promise.all(Array.from({ length: 30 }, () => get(QUIZ.outside)));
    expect([source, (await get(QUIZ.outside)).source]).toEqual(['external', 'cache']);
    expect(standIn.requests.map(({ url, authorization }) => [url.search, authorization])).toEqual([
      ['?category=18&amount=10', `Bearer ${KEY}`],
    ]);
    const keys = questions.map(questionFrom).map(({ prompt, options, answer }) => [prompt, options[answer]]);
    expect(keys.sort()).toEqual(
      Array.from({ length: 10 }, (_, i) => [`What's "number ${i}"?`, i === 9 ? 'False' : `Café ${i}`]),
    );
    expect(new Set(questions.map(({ correct_answer }) => correct_answer)).size).toBeGreaterThan(2);
    expect(questions[0]).toMatchObject({
      topic: 'Science & Nature',
      credit: expect.stringContaining('CC BY-SA 4.0'),
    });
  });

  it('can be looked up and answered, and are dealt once the bank is used up', async () => {
    const { get, ok, token } = await player();
    const [first, second] = (await get(QUIZ.outside, { count: 2, difficulty: 'easy' })).questions;
    expect(await ok(QUIZ.question, { token, params: { question_id: first.id } })).toEqual(first);
    await ok(QUIZ.answer, { token, body: { question_id: first.id, answered_correctly: true } });
    const exclude_ids = BANK.filter(({ difficulty }) => difficulty === 'easy')
      .map(({ id }) => id)
      .join();
    expect(await get(QUIZ.random, { difficulty: 'easy', exclude_ids })).toEqual({ ...second, remaining: 0 });
  });

  it('give way to the bank when the source fails, with the key in no reply or log', async () => {
    const { get, standIn, logged } = await player();
    standIn.faults.push((response) => response.writeHead(500).end(KEY));
    const reply = await get(QUIZ.outside, { difficulty: 'hard', count: 2 });
    expect(reply).toMatchObject({
      source: 'local',
      fallback: 'unavailable',
      questions: Array(2).fill({ difficulty: 'hard' }),
    });
    expect(await get(QUIZ.outside, { difficulty: 'expert' })).toMatchObject({
      source: 'local',
      fallback: 'too-few',
    });
    expect([standIn.requests.length, logged.join()]).toEqual([1, expect.stringContaining('status 500')]);
    expect(logged.join() + JSON.stringify(reply)).not.toContain(KEY);
  });

  it('are cached up to a limit, past which the oldest go', async () => {
    const { config, database, wait, get } = await player();
    const made = (from, length) =>
      Array.from({ length }, (_, i) => ({
        ...BANK[0],
        topic: `from ${from}`,
        question_text: `${from + i}?`,
      }));
    await addToCache({ config, database }, made(0, 1), null);
    wait(1);
    await addToCache({ config, database }, made(1, MOST_CACHED), null);
    const { total, by_topic } = await get(QUIZ.pool);
    expect([total, by_topic['from 0']]).toEqual([BANK.length + MOST_CACHED, undefined]);
  });
});

/** The source's queue, on a clock that its pauses step. */
async function queueFor(externalQuestions, server, timing = {}) {
  const warnings = [];
  const closing = new AbortController();
  const config = { ...server.config, externalQuestions };
  const context = {
    config,
    database: server.database,
    closing: closing.signal,
    log: { warn: ({ cause }) => warnings.push(cause) },
  };
  const pause = async (ms) => server.wait(ms);
  return {
    ...openOutside(context, { requestMs: 20_000, patienceMs: 20_000, pause, ...timing }),
    warnings,
    closing,
  };
}

describe('Open Trivia DB', () => {
  async function source(size, timing) {
    const server = await openServer();
    const standIn = await openStandIn(server.config.now, size);
    const asked = () => standIn.requests.map(({ url }) => url.searchParams.get('amount') ?? 'token');
    return {
      ...(await queueFor({ url: standIn.url, key: KEY }, server, timing)),
      standIn,
      asked,
      wait: server.wait,
    };
  }

  it('is never asked faster than it allows', async () => {
    const { refill, standIn, cached } = await source();
    expect(
      await Promise.all(['easy', 'medium', 'hard'].map((difficulty) => refill({ ...ANY, difficulty }))),
    ).toEqual([null, null, null]);
    expect([standIn.limited, (await cached()).length]).toEqual([0, 110]);
  });

  it('is asked for fewer on codes 1 and 4, and left alone once it has nothing new', async () => {
    const { refill, asked, cached } = await source(12);
    expect([await refill(ANY), await refill({ ...ANY, count: 11 }), await refill(ANY)]).toEqual([
      null,
      null,
      null,
    ]);
    expect([await refill(ANY), await refill(ANY)]).toEqual(['too-few', 'too-few']);
    expect(asked().join(' ')).toBe('10 token 50 11 50 10 1 50 10 1');
    expect(await cached()).toHaveLength(12);
  });

  it('is asked for another token on code 3', async () => {
    const { refill, asked, standIn } = await source();
    await refill(ANY);
    await refill(ANY);
    standIn.tokens.clear();
    await refill({ ...ANY, difficulty: 'easy' });
    expect(asked().join(' ')).toBe('10 token 50 50 token 50');
  });

  it('is asked again after code 5, with or without status 429, but not for ever', async () => {
    const { refill, standIn, asked } = await source();
    standIn.faults.push(code(5), (response) => response.writeHead(429).end('Slow down'));
    expect(await refill(ANY)).toBe(null);
    standIn.faults.push(...Array(20).fill(code(5)));
    expect([await refill(ANY), asked().length]).toEqual(['unavailable', 9]);
  });

  it.each([
    ['response code 2', code(2)],
    ['response code 3', code(3)],
    ['status 200', (response) => response.end('<html>Blocked by the school filter</html>')],
    ['status 302', (response) => response.writeHead(302, { location: '/api.php?amount=1' }).end()],
    ['no readable question', (response) => response.end('{"response_code":0,"results":[{"question":7}]}')],
    ['reply too large', (response) => response.write(' '.repeat(2_000_000))],
    ['no reply', (response) => response.destroy()],
  ])('is rested after %s', async (cause, fault) => {
    const { refill, standIn, warnings, wait } = await source();
    standIn.faults.push(fault);
    expect([await refill(ANY), await refill(ANY), standIn.requests.length, warnings]).toEqual([
      'unavailable',
      'unavailable',
      1,
      [cause],
    ]);
    wait(30_000);
    expect(await refill(ANY)).toBe(null);
  });

  it('is given up on when its reply never ends', async () => {
    const { refill, standIn } = await source(200, { requestMs: 50 });
    standIn.faults.push((response) => response.write('{'));
    expect(await refill(ANY)).toBe('unavailable');
  });

  it('keeps no caller waiting, queues only a few, and is dropped when the server closes', async () => {
    const { refill, standIn, closing } = await source(200, { patienceMs: 1 });
    standIn.faults.push(() => {});
    const waited = await Promise.all(
      Array.from({ length: 20 }, (_, i) => refill({ ...ANY, category: 9 + i })),
    );
    expect(new Set(waited)).toEqual(new Set(['busy']));
    closing.abort();
    await expect.poll(() => refill(ANY)).toBe('unavailable');
    expect(standIn.requests.length).toBeLessThan(2);
  });
});

describe('another Fortune Hunter server', () => {
  async function peer(keyOf) {
    const [here, there] = [await openServer(), await openServer()];
    const account = await there.adult();
    const url = `${await there.app.listen({ host: '127.0.0.1', port: 0 })}/api/questions`;
    return { ...(await queueFor({ url, key: keyOf(account) }, here)), there };
  }

  it('is signed in to, again when the token expires, and sends nothing twice', async () => {
    const { refill, cached, there } = await peer(({ username }) => `${username}:${PASSWORD}`);
    expect(await refill({ ...ANY, difficulty: 'expert' })).toBe(null);
    there.wait(400 * 86_400_000);
    expect(await refill({ ...ANY, difficulty: 'expert' })).toBe(null);
    expect(await cached()).toMatchObject(
      BANK.filter(({ difficulty }) => difficulty === 'expert').map(() => ({
        difficulty: 'expert',
        credit: 'Fortune Hunter at 127.0.0.1',
      })),
    );
  });

  it('takes a token too', async () => {
    expect(await (await peer(({ token }) => token)).refill(ANY)).toBe(null);
  });

  it('is unavailable with the wrong password', async () => {
    const { refill, warnings } = await peer(({ username }) => `${username}:wrong`);
    expect([await refill(ANY), warnings]).toEqual(['unavailable', ['sign-in status 401']]);
  });
});
