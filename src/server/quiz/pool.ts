import { randomInt } from 'node:crypto';
import { own } from '../../engine/core/own.ts';
import { createRandom, shuffled } from '../../engine/core/random.ts';
import type { FilterQuery, Served } from '../../formats/api/quiz.ts';
import { DIFFICULTIES, type Difficulty } from '../../formats/questions.ts';
import { Refused } from '../refused.ts';

const TOPIC_NAMES: Record<string, RegExp> = {
  statistics: /^stats?$/,
  'machine-learning': /^ml$/,
  'deep-learning': /^dl$/,
  'reinforcement-learning': /^rl$/,
  nlp: /^naturallanguage(processing)?$/,
  llms: /^(llm|largelanguagemodels?)$/,
  'generative-ai': /^genai$/,
};

export interface Filter {
  difficulty: Difficulty | null;
  topic: string | null;
  excluded: ReadonlySet<string>;
}

/** "Very Hard", "very_hard" and "Deep Learning (DL)" are all understood. */
const folded = (name: string): string =>
  name
    .slice(0, 200)
    .toLowerCase()
    .replace(/\(.*\)|[^\p{L}\p{N}]/gu, '');

function oneOf<Name extends string>(
  what: string,
  names: readonly Name[],
  typed: string | undefined,
): Name | null {
  if (!typed) return null;
  const wanted = folded(typed);
  const found =
    names.find((name) => folded(name) === wanted) ??
    names.find((name) => own(TOPIC_NAMES, name)?.test(wanted));
  if (!found) throw new Refused('invalid', `There is no such ${what}. Use one of ${names.join(', ')}.`);
  return found;
}

export function filterOf(
  { difficulty, topic, exclude_ids = [] }: FilterQuery,
  known: readonly Served[],
): Filter {
  return {
    difficulty: oneOf('difficulty', DIFFICULTIES, difficulty),
    topic: oneOf('topic', [...new Set(known.map((question) => question.topic))], topic),
    // A list that was written as JSON is read too.
    excluded: new Set([exclude_ids].flat().flatMap((list) => list.split(/[\s,"[\]]+/))),
  };
}

export function matching<One extends Served>(
  questions: readonly One[],
  { difficulty, topic }: Filter,
): One[] {
  return questions.filter(
    (question) =>
      (difficulty ?? question.difficulty) === question.difficulty &&
      (topic ?? question.topic) === question.topic,
  );
}

export function unmet<One extends Served>(questions: readonly One[], filter: Filter): One[] {
  return matching(questions, filter).filter(({ id }) => !filter.excluded.has(id));
}

/** Picks at random, taking the topics in turn so that a handful covers them all. */
export function drawn(questions: readonly Served[], count: number): Served[] {
  const taken = new Map<string, number>();
  const turns = shuffled(createRandom(randomInt(0xffffffff)), questions).map((question) => {
    const turn = taken.get(question.topic) ?? 0;
    taken.set(question.topic, turn + 1);
    return { question, turn };
  });
  return turns
    .sort((a, b) => a.turn - b.turn)
    .slice(0, count)
    .map(({ question }) => question);
}

/** Names every value that `all` has, so that one that is used up shows as 0. */
export function countedBy(
  field: 'topic' | 'difficulty',
  all: readonly Served[],
  left: readonly Served[],
): Record<string, number> {
  const counts = new Map(all.map((question) => [question[field], 0]));
  for (const question of left) counts.set(question[field], (counts.get(question[field]) ?? 0) + 1);
  return Object.fromEntries(counts);
}
