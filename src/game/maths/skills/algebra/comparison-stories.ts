import { between, chance, pick } from '../../../../engine/core/random.ts';
import type { Message } from '../../../../text/message.ts';
import { WHOLE_NUMBER } from '../../entry.ts';
import { defineSkill, oneOf, whole } from '../../skill.ts';
import { forTier, insist } from '../common/draw.ts';
import { sentences } from '../common/words.ts';
import { comparisonBars } from './figures/bars.ts';
import {
  amountsOf,
  asOtherKind,
  backwards,
  type Comparison,
  comparisonHint,
  comparisonSteps,
  UNKNOWNS,
} from './parts/comparison.ts';

const STORIES = ['gems', 'stickers', 'rope', 'shop', 'pages'] as const;
/** The share of stories that compare by adding, so that a child has to read before multiplying. */
const MORE_SHARE = 0.3;
const MOST_TIMES = 9;
/** Fourth graders do not yet divide by two digits, so they count by these to find how many times. */
const EASY_TO_COUNT_BY = [11, 12, 15, 20, 25, 30];
const LIMITS_BY_TIER = [
  { smaller: [2, 5], by: [2, 4] },
  { smaller: [3, 9], by: [3, 6] },
  { smaller: [4, 12], by: [3, MOST_TIMES] },
  { smaller: [13, 35], by: [3, MOST_TIMES] },
] as const;

function tell(story: string, comparison: Comparison): Message {
  const { kind, unknown } = comparison;
  const say = (part: string): Message => ({
    key: `comparison-stories.${story}.${part}`,
    params: amountsOf(comparison),
  });
  if (unknown === 'by') return sentences(say('smaller'), say('larger'), say(`ask-${kind}`));
  return sentences(say(unknown === 'larger' ? 'smaller' : 'larger'), say(kind), say(`ask-${unknown}`));
}

/** The troll has 4 times as many gems as the goblin, or 4 more. Any of the three numbers may be the unknown. */
export const comparisonStories = defineSkill({
  id: 'comparison-stories',
  standards: ['4.OA.A.2'],
  prerequisites: ['times-as-many', 'division-facts'],
  grades: [2.9, 3.6, 4.1, 4.6],
  params: {
    story: oneOf(STORIES),
    kind: oneOf(['times', 'more']),
    unknown: oneOf(UNKNOWNS),
    smaller: whole(2, 99),
    by: whole(2, 300),
    shown: oneOf(['bars', 'words']),
  },

  draw(random, tier) {
    const limits = forTier(tier, LIMITS_BY_TIER);
    const unknown = pick(random, UNKNOWNS.slice(0, tier));
    const large = tier === 4 && unknown === 'by';
    const smaller = large
      ? pick(random, EASY_TO_COUNT_BY)
      : between(random, limits.smaller[0], limits.smaller[1]);
    const by = between(random, limits.by[0], limits.by[1]);
    const told = { story: pick(random, STORIES), unknown, shown: tier <= 2 ? 'bars' : 'words' } as const;
    // Adding on to the smaller amount is too easy for the top tier.
    const mayAdd = tier < 4 || unknown !== 'larger';
    if (!mayAdd || !chance(random, MORE_SHARE)) return { ...told, kind: 'times' as const, smaller, by };
    // The numbers on show divide exactly, so they do not give away that this story is not about times.
    const amounts = {
      larger: { smaller, by },
      smaller: { smaller: by * between(random, 2, 8), by },
      by: { smaller, by: smaller * (by - 1) },
    }[unknown];
    return { ...told, kind: 'more' as const, ...amounts };
  },

  pose({ story, shown, ...comparison }) {
    insist(comparison.kind === 'more' || comparison.by <= MOST_TIMES, 'a number of times that can be drawn');
    const names: [Message, Message] = [
      { key: `comparison-stories.${story}.smaller-name` },
      { key: `comparison-stories.${story}.larger-name` },
    ];
    return {
      prompt: tell(story, comparison),
      ...(shown === 'bars' ? { figure: comparisonBars(comparison, false, names) } : { workspace: true }),
      entry: WHOLE_NUMBER,
      answer: String(amountsOf(comparison)[comparison.unknown]),
      hint: comparisonHint(comparison),
      steps: comparisonSteps(comparison, shown === 'bars'),
      picture: comparisonBars(comparison, true, names),
    };
  },

  mistakes: {
    'times-read-as-more': (params) => (params.kind === 'times' ? asOtherKind(params) : null),
    'more-read-as-times': (params) => (params.kind === 'more' ? asOtherKind(params) : null),
    'comparison-backwards': backwards,
  },
});
