import { expect, it } from 'vitest';
import { QUIZ, questionFrom } from '../../../src/formats/api/quiz.ts';
import { SYNC } from '../../../src/formats/api/sync.ts';
import { NEW_SAVE } from '../../../src/game/quiz/rules/saves.ts';
import { BANK } from '../../../src/server/quiz/bank.ts';
import { buildQuestionBank } from '../../../tools/quiz-pack.ts';
import { answer, onEachDatabase, START } from '../server/harness.ts';

it('serves every question that the game ships, with the same id, options and key', () => {
  expect(BANK.map(questionFrom)).toEqual(buildQuestionBank().questions);
});

onEachDatabase('quiz questions', (open) => {
  async function player() {
    const server = await open();
    const { id, token } = await server.adult();
    const get = (endpoint, query) => server.ok(endpoint, { token, query });
    const post = (endpoint, body) => server.ok(endpoint, { token, body, params: { game: 'quiz' } });
    return { ...server, id, token, get, post };
  }

  it('deals a whole pool with no repeat, and then says that it is used up', async () => {
    const { get, post, call, ok, token, adult } = await player();
    const query = { difficulty: 'Very Hard', topic: 'ML' };
    const pool = BANK.filter(
      ({ difficulty, topic }) => difficulty === 'very-hard' && topic === 'machine-learning',
    );
    const dealt = [];
    for (let left = pool.length; left > 0; left--) {
      const { remaining, ...question } = await get(QUIZ.random, query);
      expect([remaining, await ok(QUIZ.question, { token, params: { question_id: question.id } })]).toEqual([
        left - 1,
        question,
      ]);
      await post(QUIZ.answer, { question_id: question.id, answered_correctly: left % 2 === 0 });
      dealt.push(question.id);
    }
    expect(dealt.sort()).toEqual(pool.map(({ id }) => id).sort());
    expect(await call(QUIZ.random, { token, query })).toMatchObject({
      status: 404,
      body: { message: expect.stringContaining('used up') },
    });
    expect(await get(QUIZ.random, { ...query, count: 5 })).toEqual({ questions: [], remaining: 0 });
    expect(await get(QUIZ.pool, query)).toMatchObject({
      available: 0,
      total: pool.length,
      by_topic: { 'machine-learning': 0 },
    });
    expect(await ok(QUIZ.pool, { token: (await adult('other')).token, query })).toMatchObject({
      available: pool.length,
    });
  });

  it('leaves out what is excluded, and what a device has answered or shown', async () => {
    const { get, post } = await player();
    const query = { difficulty: 'easy', topic: 'nlp', count: 50 };
    const idsOf = async (more) =>
      (await get(QUIZ.random, { ...query, ...more })).questions.map(({ id }) => id).sort();
    const [a, b, c, d, ...rest] = await idsOf();
    await post(SYNC.sendAnswers, { answers: [answer(1, { game: 'quiz', question: a })] });
    await post(SYNC.sendSave, {
      lineage: { tablet: 1 },
      slots: { save: null, resume: { ...NEW_SAVE, met: [b] } },
    });
    for (const exclude_ids of [`${c},${d}`, [c, d], `["${c}", "${d}"]`])
      expect(await idsOf({ exclude_ids })).toEqual(rest);
    expect(await get(QUIZ.pool)).toMatchObject({ available: BANK.length - 2, total: BANK.length });
  });

  it('gives several at once, from every topic', async () => {
    const { questions } = await (await player()).get(QUIZ.random, { count: 7, difficulty: 'expert' });
    expect(new Set(questions.map(({ topic }) => topic)).size).toBe(7);
  });

  it('counts an answer once, in the log that devices read', async () => {
    const { id, token, get, post, ok } = await player();
    const body = { question_id: 'nlp-001', answered_correctly: false, room_number: 4 };
    const replies = await Promise.all([1, 2, 3].map(() => post(QUIZ.answer, body)));
    expect(replies.filter(({ counted }) => counted)).toHaveLength(1);
    expect(await post(QUIZ.answer, { ...body, answered_correctly: true })).toMatchObject({
      ...body,
      counted: false,
    });
    expect(await get(QUIZ.answered)).toEqual([
      { ...body, user_id: id, answered_at: new Date(START).toISOString() },
    ]);
    const [device_id] = Object.keys((await get(SYNC.state)).heads);
    const { answers } = await ok(SYNC.fetchAnswers, { token, params: { device_id }, query: { after: 0 } });
    expect(answers).toMatchObject([{ game: 'quiz', question: 'nlp-001', verdict: 'wrong' }]);
  });

  it('refuses bad input clearly', async () => {
    const { call, token, get } = await player();
    const body = { question_id: 'nlp-001', answered_correctly: true };
    for (const [endpoint, request, status, named] of [
      [QUIZ.random, { query: { difficulty: 'tricky' } }, 400, /difficulty.*very-hard/],
      [QUIZ.pool, { query: { topic: 'constructor' } }, 400, /topic.*statistics/],
      [QUIZ.outside, { query: { topic: 'cooking' } }, 400, /topic/],
      ...['0', '51', '1.5', 'many'].map((count) => [
        QUIZ.random,
        { query: { count } },
        400,
        /count.*1 to 50/,
      ]),
      [QUIZ.question, { params: { question_id: '999999' } }, 404, /No question/],
      [QUIZ.answer, { body: { ...body, question_id: 999999 } }, 404, /No question/],
      [QUIZ.answer, { body: { ...body, answered_correctly: 'false' } }, 400, /answered_correctly/],
      [QUIZ.answer, { body: { ...body, room_number: 11 } }, 400, /room_number/],
      [QUIZ.answer, { body: { ...body, user_id: 'someone' } }, 403, /user_id/],
    ])
      expect(await call(endpoint, { token, ...request })).toMatchObject({
        status,
        body: { message: expect.stringMatching(named) },
      });
    expect(await get(QUIZ.answered)).toEqual([]);
  });
});
