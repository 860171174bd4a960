import { between, chance, type Random } from '../../../../engine/core/random.ts';
import type { Message } from '../../../../text/message.ts';
import { blindGuess } from '../../../learning/simulated/responses.ts';
import { ANSWER_SLOT, remainderText, withRemainder } from '../../../maths/numerals.ts';
import type { Problem } from '../../../maths/problem.ts';
import { defineSkill, whole } from '../../../maths/skill.ts';
import { drawUntil, insist } from '../../../maths/skills/common/draw.ts';
import { equation, expression } from '../../../maths/skills/common/equations.ts';
import { message } from '../../../maths/skills/common/words.ts';
import type { Special } from './special.ts';

/** So many creatures or coins, to be shared among so many groups. */
export type Split = { total: number; groups: number };

/** A horde this small that splits evenly is asked without a box for the remainder. */
const SMALL_HORDE = 20;
const LARGEST_HORDE = 48;
const LARGEST_HOARD = 599;
/** What a hoard's bags and coins are worth. */
export const HOARD_PIECES = [100, 10, 1] as const;

export const splitOf = ({ params }: Problem): Split => params as Split;
export const isHoard = ({ total }: Split): boolean => total > LARGEST_HORDE;
export const shareOf = ({ total, groups }: Split): number => Math.floor(total / groups);

/**
 * How much each group holds after each round of dealing. A horde deals one each and then the rest, and a hoard
 * deals its hundreds, its tens and its ones.
 */
export function roundsOf(split: Split): number[] {
  const share = shareOf(split);
  const rounds = isHoard(split) ? HOARD_PIECES.map((worth) => share - (share % worth)) : [1, share];
  return [...new Set(rounds)].filter((dealt) => dealt > 0);
}

function drawSplit(random: Random, tier: number): Split {
  if (tier === 4) {
    return drawUntil(
      () => ({ total: between(random, 100, LARGEST_HOARD), groups: between(random, 2, 5) }),
      (split) => roundsOf(split).length > 1,
    );
  }
  if (tier === 3) {
    const isExact = chance(random, 0.2);
    return drawUntil(
      () => ({ total: between(random, 25, LARGEST_HORDE), groups: between(random, 3, 6) }),
      (split) => shareOf(split) >= 5 && shareOf(split) <= 9 && (split.total % split.groups === 0) === isExact,
    );
  }
  const groups = between(random, 2, tier === 1 ? 4 : 5);
  const left = tier === 1 ? 0 : between(random, 1, groups - 1);
  return { total: groups * between(random, 2, tier === 1 ? 5 : 4) + left, groups };
}

function dealing(split: Split): Message[] {
  const { total, groups } = split;
  return roundsOf(split).map((dealt, i, rounds) => {
    const round = isHoard(split) ? (i === 0 ? 'bags' : 'more-bags') : i === 0 ? 'one-each' : 'keep-dealing';
    const share = dealt - (rounds[i - 1] ?? 0);
    return message(`split-attack.step.${round}`, { share, groups, left: total - dealt * groups });
  });
}

const splitAttack = defineSkill({
  id: 'split-attack',
  standards: ['3.OA.C.7', '4.N.11', '4.NBT.B.6'],
  prerequisites: ['division-facts'],
  grades: [2.8, 3.5, 4.0, 4.5],
  params: { total: whole(4, LARGEST_HOARD), groups: whole(2, 6) },
  draw: drawSplit,

  pose(split) {
    const { total, groups } = split;
    const [share, left] = [shareOf(split), total % groups];
    insist(share >= 2, 'each group gets two or more');
    const sum = expression(total, 'divide', groups);
    const [first = 1] = roundsOf(split);
    return {
      prompt: equation(sum, ANSWER_SLOT),
      entry: { kind: 'number', form: left === 0 && total <= SMALL_HORDE ? 'whole' : 'remainder' },
      answer: remainderText(share, left),
      hint: message('split-attack.hint', { first, left: total - first * groups }),
      steps: [
        ...dealing(split),
        message('split-attack.step.result', { groups, share, left, used: total - left }),
        equation(sum, withRemainder(share, left)),
      ],
    };
  },

  mistakes: {
    'split-stops-a-round-early': (split) =>
      split.total % split.groups === 0 && split.total <= SMALL_HORDE
        ? null
        : remainderText(shareOf(split) - 1, (split.total % split.groups) + split.groups),
    'split-swaps-share-and-leftover': (split) =>
      isHoard(split) || split.total % split.groups === 0
        ? null
        : remainderText(split.total % split.groups, shareOf(split)),
    'split-subtracts-the-groups': ({ total, groups }) => total - groups,
  },
});

/** The move is the answer as it was typed: how many in each group, and how many are left. */
export const DIVISION_ATTACK: Special = {
  skill: splitAttack,
  needs: [[], ['remainder-stories'], ['remainder-stories', 'division-facts'], ['long-division']],
  respond: (_, move) => move,
  solve: (problem) => problem.answer,
  guess: blindGuess,
};
