// A rating is the school grade of the problems that a child gets right four times in five without guessing.
// It is her overall ability plus an offset for the skill, and each moves as in Elo's system.
import { exponential } from '../../engine/core/exponential.ts';
import { clamp } from '../../engine/core/numbers.ts';

/** Low, so that the first problems are easy for anyone. */
export const FIRST_ABILITY = 2.6;

/** How fast the odds of success fall, in natural logarithms a grade. */
const SLOPE = 1.6;
const ODDS_AT_OWN_GRADE = 4;

/** No answer moves a rating's parts further than this, so that one early slip does not undo the placement. */
const LONGEST_MOVE = 0.4;

interface Pace {
  first: number;
  /** After n answers the step is `first / (1 + slowing * n)`. */
  slowing: number;
  /** The step never falls below this, so that a child who learns is noticed. */
  least: number;
  range: [number, number];
}

/** Its long first steps are the placement. */
const ABILITY: Pace = { first: 1.4, slowing: 0.2, least: 0.08, range: [0, 7] };
const OFFSET: Pace = { first: 0.6, slowing: 0.05, least: 0.2, range: [-3, 3] };

/** The chance that a blind pick is right. */
export function luckOf(options: number | null): number {
  return options === null ? 0 : 1 / Math.max(2, options);
}

export function chanceOfSuccess(rating: number, grade: number, luck: number): number {
  const odds = ODDS_AT_OWN_GRADE * exponential(SLOPE * (rating - grade));
  return luck + ((1 - luck) * odds) / (1 + odds);
}

function moved(
  { first, slowing, least, range }: Pace,
  value: number,
  answers: number,
  surprise: number,
): number {
  const move = Math.max(least, first / (1 + slowing * answers)) * surprise;
  return clamp(value + clamp(move, -LONGEST_MOVE, LONGEST_MOVE), ...range);
}

/** `surprise` is the answer's score less the chance of success that the ratings gave it. */
export function movedAbility(ability: number, answers: number, surprise: number): number {
  return moved(ABILITY, ability, answers, surprise);
}

export function movedOffset(offset: number, answers: number, surprise: number): number {
  return moved(OFFSET, offset, answers, surprise);
}
