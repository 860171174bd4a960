import type { Level } from '../../../formats/level.ts';
import type { Formatter } from '../../../text/format.ts';
import type { Problem } from '../../maths/problem.ts';
import { tellingMistakes } from '../../maths/response.ts';
import { makeWorksheet } from '../../maths/worksheet/worksheet.ts';
import type { QuestContent } from '../../quest/rules/state.ts';

export const MINUTES = { warmUp: 8, play: 20, discussion: 10, exit: 7 };
const TICKET_PROBLEMS = 3;
const DRAFTS = 6;

/** Each plan has this many warm-up steps, and this many questions to discuss. */
export const STEPS = [1, 2, 3];

/** What a plan picks out of its dungeon. Its words are the messages `plan.DUNGEON.…`. */
const FOCUS = {
  facts: {
    ticket: ['times-facts', 'missing-factor', 'factors'],
    watch: ['one-group-too-few', 'subtracts-for-divide', 'odd-means-prime'],
  },
  place: {
    ticket: ['digit-value', 'rounding', 'column-subtraction'],
    watch: ['takes-smaller-digit-from-larger', 'borrow-skips-zero', 'rounds-twice'],
  },
  forge: {
    ticket: ['comparison-stories', 'long-multiplication', 'remainder-stories'],
    watch: ['second-row-not-shifted', 'leftovers-left-behind', 'times-read-as-more'],
  },
  jungle: {
    ticket: ['compare-fractions', 'add-fractions', 'compare-decimals'],
    watch: ['bigger-bottom-bigger-fraction', 'adds-tops-and-bottoms', 'longer-is-larger'],
  },
  desert: {
    ticket: ['convert-length', 'area', 'perimeter'],
    watch: ['converts-wrong-way', 'hundred-minute-hour', 'perimeter-for-area'],
  },
  stars: {
    ticket: ['angle-types', 'protractor', 'symmetry'],
    watch: ['longer-arms-wider-angle', 'wrong-protractor-scale', 'diagonal-for-symmetry'],
  },
};

export interface Plan {
  dungeon: keyof typeof FOCUS;
  levels: Level[];
  /** The skills of its exit ticket. */
  ticket: string[];
  /** The mistakes to watch for. */
  watch: string[];
}

export function plansOf({ dungeons, levels }: QuestContent): Plan[] {
  return (Object.keys(FOCUS) as Plan['dungeon'][]).map((dungeon) => {
    const ids = dungeons.find(({ id }) => id === dungeon)?.levels ?? [];
    return { ...FOCUS[dungeon], dungeon, levels: levels.filter(({ id }) => ids.includes(id)) };
  });
}

/** Of a few drafts, the one in which most problems could show a named mistake. */
export function ticketOf(skills: readonly string[], number: number, text: Formatter): Problem[] {
  const telling = (problems: Problem[]): number =>
    problems.filter((problem) => tellingMistakes(problem).length > 0).length;
  return Array.from({ length: DRAFTS }, (_, draft) => number * DRAFTS + draft)
    .map((seed) => makeWorksheet({ skills, count: TICKET_PROBLEMS, seed }, text).problems)
    .reduce((best, next) => (telling(next) > telling(best) ? next : best));
}
