import type { Random } from '../../../engine/core/random.ts';
import type { Difficulty, Question } from '../../../formats/questions.ts';
import type { Dealt } from '../../../formats/quiz-save.ts';
import { computeNew, deal, type Deck, handOut, ofDifficulty, type Request } from './deal.ts';
import type { History } from './history.ts';
import type { Template } from './templates/template.ts';

const ROUND_LENGTH = 10;
const COMPUTED_SHARE = 0.3;

/** A small pack is gone through once. It is 0 if nothing is of that difficulty. */
export function roundLength({ questions }: Deck, difficulty: Difficulty | null): number {
  return Math.min(ROUND_LENGTH, ofDifficulty(questions, difficulty).length);
}

/** The misses whose day has come, the longest overdue first. */
export function dueIn(
  { questions, templates }: Deck,
  { reviews }: History,
  difficulty: Difficulty | null,
  day: number,
): (Question | Template)[] {
  const dueOn = ({ id }: { id: string }): number => reviews.get(id)?.due ?? Infinity;
  return ofDifficulty([...questions, ...templates], difficulty)
    .filter((one) => dueOn(one) <= day)
    .sort((a, b) => dueOn(a) - dueOn(b));
}

/** A miss that is due, or else something new. A miss that is resting returns early only if all are. */
export function dealStudy(
  random: Random,
  deck: Deck,
  history: History,
  { difficulty, before, day }: Pick<Request, 'difficulty' | 'before'> & { day: number },
): { dealt: Dealt; review: boolean } {
  const [due] = dueIn(deck, history, difficulty, day);
  if (due && 'make' in due) return { dealt: computeNew(random, [due], new Set(history.met)), review: true };
  if (due) return { dealt: handOut(random, due.id, false), review: true };
  // What this round has asked is held back with the misses that rest, so that a small pack is seen whole.
  const resting = [...history.reviews.keys(), ...before.map(({ id }) => id)];
  const request = { difficulty, before, computed: COMPUTED_SHARE, reserved: resting };
  return { dealt: deal(random, { ...deck, strict: true }, history, request), review: false };
}
