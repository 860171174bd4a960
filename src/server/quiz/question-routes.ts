import type * as z from 'zod/mini';
import type { Attempt } from '../../formats/answer.ts';
import { type FilterQuery, MOST_QUESTIONS_A_REQUEST, QUIZ, type Served } from '../../formats/api/quiz.ts';
import { DIFFICULTIES } from '../../formats/questions.ts';
import { DAY_MS } from '../../game/learning/class/clocks.ts';
import { writeAs } from '../accounts/accounts.ts';
import type { Account } from '../accounts/tokens.ts';
import type { Context } from '../context.ts';
import type { Route } from '../http/route.ts';
import { Refused } from '../refused.ts';
import { addAttempt } from '../sync/answers.ts';
import { BANK } from './bank.ts';
import type { Cached } from './outside/cache.ts';
import { openOutside } from './outside/outside.ts';
import { countedBy, drawn, type Filter, filterOf, matching, unmet } from './pool.ts';
import { firstAnswers, GAME, metBy } from './saved.ts';

const USUAL_COUNT = 10;
const BANK_IDS = new Set(BANK.map(({ id }) => id));

export function requireOwn(account: Account, id: string | number): void {
  if (id !== account.id) throw new Refused('forbidden', 'user_id must be the id of your own profile.');
}

function attemptAt(
  { id, difficulty, topic }: Served,
  right: boolean,
  room: number | null,
  now: number,
): Attempt {
  return {
    game: GAME,
    question: id,
    tier: DIFFICULTIES.indexOf(difficulty) + 1,
    params: { mode: 'reported', day: Math.floor(now / DAY_MS), topic, ...(room !== null && { room }) },
    response: '',
    verdict: right ? 'right' : 'wrong',
    mistake: null,
    hinted: false,
    timedOut: false,
    durationMs: 0,
  };
}

export function questionRoutes(route: Route, context: Context): void {
  const { database, config } = context;
  const outside = openOutside(context);
  const extras = async (): Promise<Served[]> =>
    (await outside.cached()).filter(({ id }) => !BANK_IDS.has(id));

  async function filterFor(account: Account, query: FilterQuery, others: readonly Served[]): Promise<Filter> {
    const filter = filterOf(query, [...BANK, ...others]);
    return {
      ...filter,
      excluded: new Set([...filter.excluded, ...(await metBy(database.queries, account.id))]),
    };
  }

  async function named(wanted: string): Promise<Served> {
    const isNamed = ({ id }: Served): boolean => id === wanted;
    const question = BANK.find(isNamed) ?? (await extras()).find(isNamed);
    if (!question) throw new Refused('not-found', 'No question has this id.');
    return question;
  }

  // The bank is met whole before anything from outside, which is fetched as the bank runs low.
  route(QUIZ.random, async ({ account, query }) => {
    const others = await extras();
    const filter = await filterFor(account, query, others);
    const [own, spare, count] = [unmet(BANK, filter), unmet(others, filter), query.count ?? 1];
    const questions = [...drawn(own, count), ...drawn(spare, count)].slice(0, count);
    const remaining = own.length + spare.length - questions.length;
    if (remaining < count)
      void outside.refill({ ...filter, category: null, count: MOST_QUESTIONS_A_REQUEST });
    if (query.count !== undefined) return { questions, remaining };
    const [question] = questions;
    if (!question)
      throw new Refused('not-found', 'This pool is used up: you have met or excluded every question in it.');
    return { ...question, remaining };
  });

  route(QUIZ.pool, async ({ account, query }) => {
    const others = await extras();
    const filter = await filterFor(account, query, others);
    const all = matching([...BANK, ...others], filter);
    const left = unmet(all, filter);
    return {
      available: left.length,
      total: all.length,
      by_difficulty: countedBy('difficulty', all, left),
      by_topic: countedBy('topic', all, left),
    };
  });

  route(QUIZ.question, ({ params }) => named(params.question_id));
  route(QUIZ.answered, ({ account }) => firstAnswers(database.queries, account.id));

  route(QUIZ.answer, async ({ account, body }) => {
    requireOwn(account, body.user_id ?? account.id);
    const question = await named(String(body.question_id));
    return writeAs(context, account, async (queries) => {
      const [earlier] = await firstAnswers(queries, account.id, question.id);
      if (earlier) return { ...earlier, counted: false };
      const attempt = attemptAt(question, body.answered_correctly, body.room_number ?? null, config.now());
      await addAttempt(queries, context, account, attempt);
      const [first] = await firstAnswers(queries, account.id, question.id);
      if (!first) throw new Error('The answer was not stored.');
      return { ...first, counted: true };
    });
  });

  route(QUIZ.outside, async ({ account, query }): Promise<z.output<typeof QUIZ.outside.reply>> => {
    const { category = null, count = query.amount ?? USUAL_COUNT } = query;
    const held = await outside.cached();
    const filter = await filterFor(account, query, held);
    const fitting = (cached: Cached[]): Served[] =>
      unmet(cached, filter).filter((one) => (category ?? one.category) === one.category);
    const isShort = fitting(held).length < count;
    const why = isShort ? await outside.refill({ ...filter, category, count }) : null;
    const isFresh = isShort && why === null;
    const found = drawn(fitting(isFresh ? await outside.cached() : held), count);
    const local = unmet(BANK, filter).filter(({ id }) => !found.some((other) => other.id === id));
    return {
      questions: [...found, ...drawn(local, count - found.length)],
      source: found.length === 0 ? 'local' : isFresh ? 'external' : 'cache',
      fallback: found.length < count ? (why ?? 'too-few') : null,
    };
  });
}
