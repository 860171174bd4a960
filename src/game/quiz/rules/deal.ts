import {
  between,
  chance,
  createRandom,
  hashText,
  pick,
  type Random,
  shuffled,
} from '../../../engine/core/random.ts';
import { DIFFICULTIES, type Difficulty, type Question } from '../../../formats/questions.ts';
import type { Dealt } from '../../../formats/quiz-save.ts';
import type { Past } from './history.ts';
import { isOnTopic } from './plan.ts';
import type { Template } from './templates/template.ts';
import { TEMPLATES } from './templates/templates.ts';

/** What there is to deal from. */
export interface Deck {
  questions: readonly Question[];
  templates: readonly Template[];
  /** The bank keeps to the difficulty asked for. An imported pack is seen whole before anything returns. */
  strict: boolean;
  /** What the server says that the player has met on no device. These come first, and may be in no pack. */
  served: readonly Question[];
}

export interface Request {
  /** Null for any. */
  difficulty: Difficulty | null;
  /** The chance of a computed question. */
  computed: number;
  /** What this run or sitting has dealt so far, in order. */
  before: readonly { id: string; topic: string | null }[];
  /** Questions to bring back only if there is no other, such as those that wait in other chests. */
  reserved: readonly string[];
}

/** A template with few sets of numbers may have none left that is new. */
const TRIES = 8;

export function deckOf(
  questions: readonly Question[],
  isBank: boolean,
  topics: readonly string[] | null,
  served: readonly Question[] = [],
): Deck {
  const chosen = ({ topic }: { topic: string | null }): boolean => isOnTopic(topics, topic);
  return {
    questions: questions.filter(chosen),
    templates: isBank ? TEMPLATES.filter(chosen) : [],
    strict: isBank,
    served: isBank ? served.filter(chosen) : [],
  };
}

/** Those of one difficulty, or with null all of them. */
export function ofDifficulty<T extends Pick<Question, 'difficulty'>>(
  items: readonly T[],
  wanted: Difficulty | null,
): T[] {
  return items.filter(({ difficulty }) => wanted === null || difficulty === wanted);
}

/** All the items that share the lowest score. */
function lowest<T>(items: readonly T[], score: (item: T) => number): T[] {
  const scores = items.map(score);
  const least = scores.reduce((a, b) => Math.min(a, b), Infinity);
  return items.filter((_, i) => scores[i] === least);
}

function nearest<T extends Pick<Question, 'difficulty'>>(items: readonly T[], to: Difficulty | null): T[] {
  const rank = (difficulty: Difficulty | null): number => DIFFICULTIES.indexOf(difficulty ?? 'medium');
  return lowest(items, ({ difficulty }) => (to === null ? 0 : Math.abs(rank(difficulty) - rank(to))));
}

function countByTopic(items: readonly { topic: string | null }[]): (topic: string | null) => number {
  const counts = new Map<string | null, number>();
  for (const { topic } of items) counts.set(topic, (counts.get(topic) ?? 0) + 1);
  return (topic) => counts.get(topic) ?? 0;
}

export function handOut(random: Random, id: string, repeat: boolean): Dealt {
  return { id, made: null, shuffle: between(random, 0, 0xffffffff), repeat };
}

export function compute(random: Random, template: Template): Dealt {
  const question = template.make(random);
  return { ...handOut(random, question.id, false), made: { template: template.id, question } };
}

/** Gives a question that has been met only if it finds no other. */
export function computeNew(random: Random, templates: readonly Template[], met: ReadonlySet<string>): Dealt {
  for (let tries = 1; ; tries++) {
    const dealt = compute(random, pick(random, templates));
    if (!met.has(dealt.id) || tries === TRIES) return dealt;
  }
}

/** The message for a question that has come back, which names only what the player has in fact used up. */
export function usedUpNotice(topics: readonly string[] | null, difficulty: Difficulty | null): string {
  return `quiz.${difficulty ? 'used-up' : 'all-used-up'}${topics ? '.topics' : ''}`;
}

/** Missed questions come back first, and the oldest of them; but what this run has shown comes last of all. */
function oldest(pool: readonly Question[], past: Past, { before, reserved }: Request): Question {
  const age = new Map(past.met.map((id, i) => [id, i]));
  const turn = new Map(before.map(({ id }, i) => [id, i + 1]));
  const missed = new Set(past.missed);
  const held = new Set(reserved);
  const scores = [
    (id: string): number => Number(held.has(id)),
    (id: string): number => Number(turn.get(id) === before.length),
    (id: string): number => Number(turn.has(id)),
    (id: string): number => Number(!missed.has(id)),
    (id: string): number => age.get(id) ?? -1,
  ];
  return scores.reduce((left, score) => lowest(left, ({ id }) => score(id)), pool)[0] as Question;
}

/** A question that the player has never met, from the topic least asked so far, if any is left. */
export function deal(random: Random, deck: Deck, past: Past, request: Request): Dealt {
  const { difficulty, before } = request;
  const met = new Set(past.met);
  const asked = countByTopic(before);
  const pool = deck.strict ? nearest(deck.questions, difficulty) : deck.questions;
  const isNew = ({ id }: Question): boolean => !met.has(id);
  const served = ofDifficulty(deck.served, difficulty).filter(isNew);
  const fresh = served.length > 0 ? served : nearest(pool.filter(isNew), difficulty);

  const templates = ofDifficulty(deck.templates, difficulty);
  if (templates.length > 0 && chance(random, request.computed)) {
    const wanted = lowest(templates, ({ topic }) => asked(topic));
    const dealt = computeNew(random, wanted, met);
    if (!met.has(dealt.id)) return dealt;
  }
  if (fresh.length === 0) return handOut(random, oldest(pool, past, request).id, true);

  // Drawing on the fullest topic leaves some of every topic for the last runs.
  const left = countByTopic(fresh);
  const leastAsked = lowest(fresh, ({ topic }) => asked(topic));
  const choices = deck.strict ? lowest(leastAsked, ({ topic }) => -left(topic)) : leastAsked;
  const question = pick(random, choices);
  const dealt = handOut(random, question.id, false);
  const isInPack = served.length === 0 || deck.questions.some(({ id }) => id === question.id);
  return isInPack ? dealt : { ...dealt, made: { template: question.id, question } };
}

/** The day alone orders each chest's questions. It deals the first that this challenge has not `answered`. */
export function dealDaily(
  { questions }: Deck,
  day: number,
  {
    chest,
    answered,
    difficulty,
  }: { chest: number; answered: readonly string[]; difficulty: Difficulty | null },
): Dealt {
  const topics = [...new Set(questions.map(({ topic }) => topic))];
  const topic = shuffled(createRandom(hashText(`topics ${day}`)), topics)[chest % topics.length];
  const onTopic = questions.filter((question) => question.topic === topic);
  const random = createRandom(hashText(`chest ${day} ${chest}`));
  const queue = shuffled(random, nearest(onTopic, difficulty));
  const { id } = lowest(queue, (question) => answered.lastIndexOf(question.id))[0] as Question;
  return handOut(createRandom(hashText(`${day} ${id}`)), id, false);
}
