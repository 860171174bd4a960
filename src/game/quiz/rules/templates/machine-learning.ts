import { sumOf } from '../../../../engine/core/numbers.ts';
import { between, pick } from '../../../../engine/core/random.ts';
import { equals, fraction, listed, square, stepped, tidy } from './numbers.ts';
import { POSITIVE, PROBABILITY, templatesOf } from './template.ts';

const template = templatesOf('machine-learning');

const precisionRecall = template({
  id: 'precision-recall',
  difficulty: 'easy',
  places: 2,
  range: PROBABILITY,
  draw: (random) => ({
    metric: pick(random, ['precision', 'recall']),
    tp: stepped(random, 10, 90, 5),
    fp: stepped(random, 5, 60, 5),
    fn: stepped(random, 5, 60, 5),
    tn: stepped(random, 20, 200, 10),
  }),
  suits: ({ fp, fn }) => fp !== fn,
  pose({ metric, tp, fp, fn, tn }) {
    const isPrecision = metric === 'precision';
    const errors = isPrecision ? fp : fn;
    const answer = tp / (tp + errors);
    const cases = tp + fp + fn + tn;
    const meaning = isPrecision
      ? 'Precision is the share of flagged cases that are really positive, so its errors are the false positives'
      : 'Recall is the share of real positives that are flagged, so its errors are the false negatives';
    return {
      prompts: [
        `A classifier has ${tp} true positives, ${fp} false positives, ${fn} false negatives and ${tn} true negatives. What is its ${metric}?`,
        `A filter flags ${tp} spam messages and ${fp} good ones. It lets through ${fn} spam messages and ${tn} good ones. What is its ${metric} for spam?`,
        `A model flags ${tp} frauds and ${fp} honest payments. It clears ${fn} frauds and ${tn} honest payments. What is its ${metric} for fraud?`,
      ],
      answer,
      mistakes: [
        [tp / (tp + fp), 'That is precision, which divides by everything that was flagged.'],
        [tp / (tp + fn), 'That is recall, which divides by all the real positives.'],
        [(tp + tn) / cases, 'That is accuracy, which counts the true negatives too.'],
        [tn / (tn + fp), 'That is specificity: the recall of the negative class.'],
        [tn / (tn + fn), 'That is the precision of the negative class.'],
        [tp / cases, 'That divides the true positives by all cases.'],
        [tp / (tp + fp + fn), 'That counts both kinds of error in the denominator.'],
        [1 - answer, 'That puts the errors on top, in place of the true positives.'],
      ],
      explanation: `${meaning}: $${fraction(tp, `${tp} + ${errors}`)} ${equals(answer)}$. True negatives play no part.`,
    };
  },
});

const f1Score = template({
  id: 'f1-score',
  difficulty: 'medium',
  places: 2,
  range: PROBABILITY,
  draw: (random) => ({ precision: stepped(random, 0.05, 1, 0.05), recall: stepped(random, 0.05, 1, 0.05) }),
  suits: ({ precision, recall }) => Math.abs(precision - recall) > 0.12,
  pose({ precision, recall }) {
    const product = precision * recall;
    const total = precision + recall;
    const answer = (2 * product) / total;
    return {
      prompts: [
        `A classifier has a precision of ${precision} and a recall of ${recall}. What is its F1 score?`,
        `A detector of defects reaches precision ${precision} at recall ${recall}. What is its F1 score?`,
        `After its threshold is moved, a model's precision is ${precision} and its recall is ${recall}. What is its F1 score now?`,
      ],
      answer,
      mistakes: [
        [total / 2, 'That is the arithmetic mean, which lets the higher value hide the lower.'],
        [Math.sqrt(product), 'That is the geometric mean. F1 is the harmonic mean.'],
        [product / total, 'That leaves out the factor of 2.'],
        [product, 'That is just the product of the two.'],
        [2 * product, 'That is the numerator, not yet divided by the sum.'],
        [Math.min(precision, recall), 'F1 leans toward the lower value, but lies above it.'],
        [Math.max(precision, recall), 'That is the higher of the two. F1 leans toward the lower.'],
      ],
      explanation: `F1 is the harmonic mean of precision and recall, so it is high only when both are: $${fraction('2PR', 'P + R')} = ${fraction(`2 \\times ${precision} \\times ${recall}`, tidy(total))} ${equals(answer)}$.`,
    };
  },
});

const gini = (yes: number, no: number): number => (2 * yes * no) / square(yes + no);

const giniSplit = template({
  id: 'gini-split',
  difficulty: 'hard',
  places: 2,
  range: PROBABILITY,
  draw(random) {
    const child = (): [number, number] => {
      const size = pick(random, [4, 5, 8, 10, 20]);
      const yes = between(random, 0, size);
      return [yes, size - yes];
    };
    return { left: child(), right: child() };
  },
  suits: ({ left, right }) => sumOf(left) !== sumOf(right),
  pose({ left, right }) {
    const [leftSize, rightSize] = [sumOf(left), sumOf(right)];
    const size = leftSize + rightSize;
    const [ofLeft, ofRight] = [gini(...left), gini(...right)];
    const answer = (leftSize * ofLeft + rightSize * ofRight) / size;
    const parent = gini(left[0] + right[0], left[1] + right[1]);
    const ask = 'What is the Gini impurity after the split, weighted by size?';
    return {
      prompts: [
        `A tree splits a node. The left child has class counts of ${listed(left)}, and the right child has ${listed(right)}. ${ask}`,
        `A tree splits customers by age. Among the younger, the numbers who stay and leave are ${listed(left)}. Among the older, they are ${listed(right)}. ${ask}`,
      ],
      answer,
      mistakes: [
        [(ofLeft + ofRight) / 2, 'That averages the children without weighting them by size.'],
        [ofLeft + ofRight, 'That adds the two impurities without weighting them.'],
        [parent, 'That is the impurity before the split.'],
        [parent - answer, 'That is the gain: how far the split lowers the impurity.'],
        [(Math.min(...left) + Math.min(...right)) / size, 'That is the misclassification rate.'],
        [1 - answer, 'That sums the squared shares but does not subtract them from 1.'],
        [answer / 2, 'That counts $p(1 - p)$ for one class, not for both.'],
      ],
      explanation: `With two classes, a node's impurity is $2p(1 - p)$. That gives $G_L ${equals(ofLeft, 3)}$ and $G_R ${equals(ofRight, 3)}$. Weight each by its share of the rows, $${fraction(leftSize, size)}$ and $${fraction(rightSize, size)}$, and add: $G ${equals(answer)}$.`,
    };
  },
});

const ridgeSlope = template({
  id: 'ridge-slope',
  difficulty: 'very-hard',
  places: 2,
  range: POSITIVE,
  draw: (random) => ({
    first: [between(random, 1, 2), between(random, 1, 6)] as const,
    second: [between(random, 3, 4), between(random, 4, 12)] as const,
    penalty: between(random, 2, 10),
  }),
  pose({ first, second, penalty }) {
    const cross = first[0] * first[1] + second[0] * second[1];
    const squares = square(first[0]) + square(second[0]);
    const answer = cross / (squares + penalty);
    const points = `$(${first.join(', ')})$ and $(${second.join(', ')})$`;
    const loss = `$\\sum (y - wx)^2 + ${penalty}w^2$`;
    return {
      prompts: [
        `Ridge regression with no intercept is fitted to the $(x, y)$ points ${points}. Which $w$ minimizes ${loss}?`,
        `You fit $y = wx$ to the points ${points} by minimizing ${loss}. What is $w$?`,
      ],
      answer,
      mistakes: [
        [cross / squares, 'That is the least squares slope, with no penalty.'],
        [cross / (squares - penalty), 'That subtracts the penalty, which would inflate the slope.'],
        [cross / (squares + penalty / 2), "That drops the 2 from the penalty's derivative."],
        [cross / (squares + 2 * penalty), 'That averages the squared errors, but this loss sums them.'],
        [(cross - penalty / 2) / squares, 'That is the lasso solution, for a penalty on $|w|$.'],
        [cross / squares / (1 + penalty), 'That shrinkage holds only when $\\sum x^2 = 1$.'],
        [cross / (squares + square(penalty)), "That squares the penalty's strength as well as the slope."],
      ],
      explanation: `Setting the derivative to zero gives $w = ${fraction('\\sum xy', '\\sum x^2 + \\lambda')}$. Here that is $${fraction(cross, `${squares} + ${penalty}`)} ${equals(answer)}$. The penalty enlarges the denominator, so it shrinks the slope but never makes it zero.`,
    };
  },
});

export const MACHINE_LEARNING = [precisionRecall, f1Score, giniSplit, ridgeSlope];
