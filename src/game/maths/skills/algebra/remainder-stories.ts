import { range } from '../../../../engine/core/numbers.ts';
import { between, chance, pick } from '../../../../engine/core/random.ts';
import type { Message } from '../../../../text/message.ts';
import { WHOLE_NUMBER } from '../../entry.ts';
import { withRemainder } from '../../numerals.ts';
import { defineSkill, oneOf, whole } from '../../skill.ts';
import { forTier, insist } from '../common/draw.ts';
import { equation, expression, worked } from '../common/equations.ts';
import { sentences } from '../common/words.ts';
import { groupsAndLeftovers } from './figures/counters.ts';

const STORIES = ['boats', 'potions', 'photos', 'tables', 'gems'] as const;
/** What becomes of the remainder: it needs one more group, it is dropped, or it is the answer. */
const USES = ['up', 'drop', 'left'] as const;

/** A potion cannot be made from too few berries, so that story never rounds up. */
const usesOf = (story: string): (typeof USES)[number][] =>
  USES.filter((use) => story !== 'potions' || use !== 'up');

const LIMITS_BY_TIER = [
  { size: [2, 5], groups: [2, 4] },
  { size: [3, 9], groups: [4, 9] },
  { size: [3, 8], groups: [11, 19] },
  { size: [4, 9], groups: [14, 45] },
] as const;
const MOST_GROUPS_DRAWN = 6;

/** 27 goblins cross in boats that hold 4. How many boats? */
export const remainderStories = defineSkill({
  id: 'remainder-stories',
  standards: ['4.OA.A.3'],
  prerequisites: ['division-facts'],
  grades: [3, 3.8, 4.3, 4.7],
  params: {
    story: oneOf(STORIES),
    use: oneOf(USES),
    size: whole(2, 9),
    groups: whole(2, 99),
    left: whole(1, 8),
    /** How much of the total the story tells as a second amount, to be added first. */
    extra: whole(0, 500),
    shown: oneOf(['groups', 'words']),
  },

  draw(random, tier) {
    const limits = forTier(tier, LIMITS_BY_TIER);
    const size = between(random, limits.size[0], limits.size[1]);
    const groups = between(random, limits.groups[0], limits.groups[1]);
    // A remainder equal to a count of groups would let a wrong reading give the right answer.
    const left = pick(
      random,
      range(1, size - 1).filter((rest) => rest !== groups && rest !== groups + 1),
    );
    const extra =
      tier === 4 && chance(random, 0.7) ? between(random, 12, Math.floor((size * groups) / 2)) : 0;
    const shown = tier === 1 ? ('groups' as const) : ('words' as const);
    const story = pick(random, STORIES);
    return { story, use: pick(random, usesOf(story)), size, groups, left, extra, shown };
  },

  pose({ story, use, size, groups, left, extra, shown }) {
    const total = size * groups + left;
    const drawable = groups <= MOST_GROUPS_DRAWN && (groups + 1) * size <= 40;
    insist(left < size && extra < total - 1 && extra !== 1, 'a true remainder, and amounts above one');
    insist(usesOf(story).includes(use), 'a question that suits its story');
    insist(drawable || shown === 'words', 'few enough groups to draw');
    const answer = { up: groups + 1, drop: groups, left }[use];
    const params = { total, first: total - extra, extra, size, groups, left, needed: groups + 1 };
    const say = (part: string): Message => ({ key: `remainder-stories.${story}.${part}`, params });
    const division = equation(expression(total, 'divide', size), withRemainder(groups, left));
    const adding = { key: 'remainder-stories.add', params: { sum: worked(total - extra, 'add', extra) } };
    return {
      prompt: sentences(say(extra > 0 ? 'two-amounts' : 'one-amount'), say(`ask-${use}`)),
      ...(shown === 'groups' ? { figure: groupsAndLeftovers(groups, size, left) } : { workspace: true }),
      entry: WHOLE_NUMBER,
      answer: String(answer),
      hint: { key: `remainder-stories.hint.${extra > 0 ? 'add' : shown}` },
      steps: [
        ...(extra > 0 ? [adding] : []),
        { key: 'remainder-stories.divide', params: { sum: division } },
        say('meaning'),
        use === 'left' ? { key: 'remainder-stories.so-left', params } : say(`so-${use}`),
      ],
      ...(drawable && { picture: groupsAndLeftovers(groups, size, left) }),
    };
  },

  mistakes: {
    'leftovers-left-behind': ({ use, groups }) => (use === 'up' ? groups : null),
    'part-group-counted': ({ use, groups }) => (use === 'drop' ? groups + 1 : null),
    'groups-for-leftovers': ({ use, groups }) => (use === 'left' ? groups : null),
    'leftovers-for-groups': ({ use, left }) => (use === 'left' ? null : left),
  },
});
