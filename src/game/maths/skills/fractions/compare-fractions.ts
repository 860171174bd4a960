import { between, pick, type Random } from '../../../../engine/core/random.ts';
import { fraction } from '../../numerals.ts';
import type { Question } from '../../problem.ts';
import { defineSkill, oneOf, whole } from '../../skill.ts';
import { drawUntil, insist, pickForTier } from '../common/draw.ts';
import { commonMultiple } from '../common/factors.ts';
import { SIGN_CHOICE, signOf, SIGNS } from '../common/signs.ts';
import { fractionWall } from './figures/wall.ts';
import { BOTTOM, BOTTOMS } from './working/bottoms.ts';
import { compareWorking, type Pair, relationOf, wayOf } from './working/comparing.ts';
import { speaker } from './working/wording.ts';

const STORIES = ['pizza', 'potion'] as const;
/** The largest common denominator that a child is asked to find. */
const LARGEST_COMMON = 30;

/** `related` bottoms are renamed by changing one fraction, and `unlike` ones by changing both. */
function kindOf(pair: Pair): string {
  const way = wayOf(pair);
  if (way !== 'rename') return way;
  if (relationOf(pair) === 'equal') return 'equal';
  const common = commonMultiple([pair.leftBottom, pair.rightBottom]);
  if (common === Math.max(pair.leftBottom, pair.rightBottom)) return 'related';
  return common <= LARGEST_COMMON ? 'unlike' : 'too-hard';
}

function drawPair(random: Random, bottoms: number[], kind: string): Pair {
  return drawUntil(
    () => {
      const [leftBottom, rightBottom] = [pick(random, bottoms), pick(random, bottoms)];
      const [leftTop, rightTop] = [between(random, 1, leftBottom - 1), between(random, 1, rightBottom - 1)];
      return { leftTop, leftBottom, rightTop, rightBottom };
    },
    (pair) => kindOf(pair) === kind && (kind === 'equal' || relationOf(pair) !== 'equal'),
  );
}

/** Who has more, when the wholes may not be the same size. `small` says whose whole is the small one. */
function whoHasMore(pair: Pair, story: string, small: 'left' | 'right' | 'neither'): Question {
  const { leftTop, leftBottom, rightTop, rightBottom } = pair;
  const [left, right] = [fraction(leftTop, leftBottom), fraction(rightTop, rightBottom)];
  const say = speaker('compare-fractions', { left, right });
  const answer = { left: 'less', right: 'greater', neither: relationOf(pair) }[small];
  const cards = ['greater', 'less', 'equal'].map((id) => ({
    id,
    label: { key: `compare-fractions.${story}.card.${id}` },
  }));
  const working =
    small === 'neither'
      ? compareWorking(pair)
      : { hint: say('hint.wholes'), steps: [say('step.wholes-differ'), say('step.larger-whole')] };
  return {
    prompt: say(`${story}.${small}`),
    entry: { kind: 'choice', cards },
    answer,
    hint: working.hint,
    steps: [...working.steps, say(`${story}.so.${answer}`)],
    picture: fractionWall([
      { top: leftTop, bottom: leftBottom, name: left, small: small === 'left' },
      { top: rightTop, bottom: rightBottom, name: right, small: small === 'right' },
    ]),
  };
}

/** 3/8 < 1/2, by the size of the parts, by benchmarks or by a common denominator. */
export const compareFractions = defineSkill({
  id: 'compare-fractions',
  standards: ['4.N.4', '4.NF.A.2'],
  prerequisites: ['fraction-of-whole', 'equivalent-fractions'],
  grades: [3.0, 3.6, 4.2, 4.6],
  params: {
    task: oneOf(['bars', 'sign', ...STORIES]),
    small: oneOf(['left', 'right', 'neither']),
    leftTop: whole(1, 11),
    leftBottom: BOTTOM,
    rightTop: whole(1, 11),
    rightBottom: BOTTOM,
  },

  draw(random, tier) {
    const kind = pickForTier(random, tier, [
      ['same-bottom', 'same-top'],
      ['same-bottom', 'same-top', 'same-top'],
      ['half', 'half', 'related', 'related', 'equal', 'same-top', 'wholes'],
      ['unlike', 'unlike', 'unlike', 'one', 'equal', 'wholes'],
    ]);
    const story = pick(random, STORIES);
    if (kind === 'wholes') {
      const bottom = pick(random, [2, 3, 4, 6, 8]);
      const top = between(random, 1, bottom - 1);
      const small = pick(random, ['left', 'right'] as const);
      return { task: story, small, leftTop: top, leftBottom: bottom, rightTop: top, rightBottom: bottom };
    }
    const task = pickForTier(random, tier, [
      ['bars'],
      ['sign', 'sign', story],
      ['sign', 'sign', story],
      ['sign', 'sign', story],
    ] as const);
    return {
      task,
      small: 'neither' as const,
      ...drawPair(random, tier === 1 ? [2, 3, 4, 6, 8] : BOTTOMS, kind),
    };
  },

  pose({ task, small, ...pair }) {
    const { leftTop, leftBottom, rightTop, rightBottom } = pair;
    const isStory = task !== 'bars' && task !== 'sign';
    insist(leftTop < leftBottom && rightTop < rightBottom);
    insist(small === 'neither' || (isStory && leftTop === rightTop && leftBottom === rightBottom));
    if (isStory) return whoHasMore(pair, task, small);

    const [left, right] = [fraction(leftTop, leftBottom), fraction(rightTop, rightBottom)];
    const say = speaker('compare-fractions', { left, right });
    const answer = relationOf(pair);
    const { hint, steps } = compareWorking(pair);
    const wall = fractionWall([
      { top: leftTop, bottom: leftBottom, name: left },
      { top: rightTop, bottom: rightBottom, name: right },
    ]);
    return {
      prompt: say('sign'),
      entry: SIGN_CHOICE,
      answer,
      ...(task === 'bars' ? { figure: wall, hint: say('hint.bars') } : { picture: wall, hint }),
      ...(kindOf(pair) === 'unlike' && { workspace: true }),
      steps: [...steps, say('step.so', { sign: SIGNS[answer] })],
    };
  },

  mistakes: {
    'bigger-bottom-bigger-fraction': ({ leftBottom, rightBottom }) =>
      leftBottom === rightBottom ? null : signOf(leftBottom - rightBottom),
    'smaller-bottom-always-wins': ({ leftBottom, rightBottom }) =>
      leftBottom === rightBottom ? null : signOf(rightBottom - leftBottom),
    'same-tops-same-fraction': ({ leftTop, leftBottom, rightTop, rightBottom }) =>
      leftTop === rightTop && leftBottom !== rightBottom ? 'equal' : null,
    'same-gap-same-fraction': ({ leftTop, leftBottom, rightTop, rightBottom }) =>
      leftBottom - leftTop === rightBottom - rightTop && leftBottom !== rightBottom ? 'equal' : null,
    'ignores-size-of-whole': ({ small }) => (small === 'neither' ? null : 'equal'),
  },
});
