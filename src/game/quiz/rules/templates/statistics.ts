import { sumOf } from '../../../../engine/core/numbers.ts';
import { between, pick } from '../../../../engine/core/random.ts';
import { equals, fraction, listed, square, stepped, tidy } from './numbers.ts';
import { POSITIVE, PROBABILITY, templatesOf } from './template.ts';

const template = templatesOf('statistics');

const standardError = template({
  id: 'standard-error',
  difficulty: 'easy',
  places: 2,
  range: POSITIVE,
  draw: (random) => ({
    size: square(pick(random, [3, 4, 5, 6, 8, 10, 20])),
    spread: between(random, 10, 96),
  }),
  pose({ size, spread }) {
    const root = Math.sqrt(size);
    const answer = spread / root;
    return {
      prompts: [
        `The times of ${size} randomly chosen deliveries have a standard deviation of ${spread} minutes. What is the standard error of their mean, in minutes?`,
        `In a random sample of ${size} apples, weight has a standard deviation of ${spread} grams. What is the standard error of the mean weight, in grams?`,
        `A random sample of ${size} visits to a site has a standard deviation of ${spread} seconds. What is the standard error of the mean visit, in seconds?`,
      ],
      answer,
      mistakes: [
        [spread, 'That is the spread of single values. A mean varies less.'],
        [spread / size, 'That divides by the sample size, not by its square root.'],
        [square(spread) / size, 'That is the variance of the mean. Take its square root.'],
        [Math.sqrt(spread / size), 'That treats the standard deviation as a variance.'],
        [Math.sqrt(spread) / size, 'That takes the root of the standard deviation, not of the sample size.'],
        [2 * answer, 'That is two standard errors: roughly a 95% margin of error.'],
        [spread * root, 'That is the standard error of the total, not of the mean.'],
      ],
      explanation: `Errors partly cancel in an average, so a mean varies less than single values do, by the square root of the sample size: $${fraction('s', '\\sqrt{n}')} = ${fraction(spread, root)} ${equals(answer)}$.`,
    };
  },
});

const sampleVariance = template({
  id: 'sample-variance',
  difficulty: 'medium',
  places: 2,
  range: POSITIVE,
  draw: (random) => ({ values: Array.from({ length: 5 }, () => between(random, 1, 12)) }),
  suits: ({ values }) => sumOf(values) % values.length === 0 && new Set(values).size > 2,
  pose({ values }) {
    const mean = sumOf(values) / 5;
    const squares = values.map((value) => square(value - mean));
    const total = sumOf(squares);
    const raw = sumOf(values.map(square));
    const ask = 'What is the unbiased sample variance?';
    return {
      prompts: [
        `A help desk gets ${listed(values)} calls in five sampled hours. ${ask}`,
        `Five sampled plants have ${listed(values)} flowers. ${ask}`,
        `Five sampled orders take ${listed(values)} days to arrive. ${ask}`,
      ],
      answer: total / 4,
      mistakes: [
        [total / 5, 'That divides by $n$. The unbiased estimate divides by $n - 1$.'],
        [Math.sqrt(total / 4), 'That is the standard deviation, the root of the variance.'],
        [sumOf(squares.map(Math.sqrt)) / 5, 'That is the mean absolute deviation: nothing was squared.'],
        [total, 'That is the sum of squared deviations, not yet divided.'],
        [raw / 4, 'That squares the values without first subtracting their mean.'],
        [(raw - square(mean)) / 4, 'That subtracts the squared mean once, not once for each value.'],
        [Math.max(...values) - Math.min(...values), 'That is the range.'],
      ],
      explanation: `The mean is ${mean}, and the squared deviations from it add up to $${squares.join(' + ')} = ${total}$. Estimating the mean uses one degree of freedom, so divide by $n - 1$: $${fraction(total, 4)} ${equals(total / 4)}$.`,
    };
  },
});

const bayes = template({
  id: 'bayes',
  difficulty: 'hard',
  places: 2,
  range: PROBABILITY,
  draw: (random) => ({
    base: pick(random, [1, 2, 4, 5, 10, 15, 20, 25, 30]),
    hit: stepped(random, 60, 95, 5),
    alarm: pick(random, [2, 4, 5, 10, 15, 20]),
  }),
  pose({ base, hit, alarm }) {
    const caught = base * hit;
    const falsely = (100 - base) * alarm;
    const answer = caught / (caught + falsely);
    return {
      prompts: [
        `A disease affects ${base}% of patients. A test is positive for ${hit}% of those who have it and ${alarm}% of those who do not. What is the probability that a patient who tests positive has it?`,
        `Of all mail, ${base}% is spam. A filter flags ${hit}% of spam and ${alarm}% of other mail. What is the probability that a flagged message is spam?`,
        `At a factory, ${base}% of parts are faulty. A scanner rejects ${hit}% of faulty parts and ${alarm}% of good ones. What is the probability that a rejected part is faulty?`,
      ],
      answer,
      mistakes: [
        [hit / 100, 'That is the chance of an alarm given a real case: the condition is reversed.'],
        [base / 100, 'That is the prior, before the evidence is used.'],
        [caught / 10000, 'That is the joint probability. Divide it by the chance of an alarm.'],
        [hit / (hit + alarm), 'That ignores the base rate, as if half of all cases were real.'],
        [1 - alarm / 100, 'That is the specificity, which ignores how rare real cases are.'],
        [(caught + falsely) / 10000, 'That is the chance of any alarm, true or false.'],
        [1 - answer, 'That is the chance that the alarm is false.'],
      ],
      explanation: `Picture 10,000 cases. Of the ${base * 100} real ones, ${caught} raise an alarm. Of the other ${(100 - base) * 100}, ${falsely} do too. The share of alarms that are real is $${fraction(caught, `${caught} + ${falsely}`)} ${equals(answer)}$.`,
    };
  },
});

const combinedVariance = template({
  id: 'combined-variance',
  difficulty: 'very-hard',
  places: 0,
  range: POSITIVE,
  draw: (random) => ({
    varX: between(random, 2, 9),
    varY: between(random, 2, 9),
    covariance: pick(random, [-3, -2, -1, 1, 2, 3]),
    a: between(random, 2, 5),
    b: between(random, 2, 4),
  }),
  suits: ({ varX, varY, covariance }) => square(covariance) < varX * varY,
  pose({ varX, varY, covariance, a, b }) {
    const fromX = square(a) * varX;
    const fromY = square(b) * varY;
    const shared = 2 * a * b * covariance;
    const answer = fromX + fromY - shared;
    return {
      prompts: [
        `$X$ has variance ${varX}, $Y$ has variance ${varY}, and their covariance is $${covariance}$. What is the variance of $${a}X - ${b}Y$?`,
        `Two returns, $X$ and $Y$, have variances ${varX} and ${varY} and covariance $${covariance}$. A hedged position returns $${a}X - ${b}Y$. What is its variance?`,
      ],
      answer,
      mistakes: [
        [fromX + fromY, 'That leaves out the covariance, as if the two were independent.'],
        [fromX + fromY + shared, 'That is the variance of the sum: the covariance has the wrong sign.'],
        [fromX + fromY - shared / 2, 'That counts the covariance once. Expanding the square gives it twice.'],
        [fromX + fromY - 2 * covariance, 'That does not scale the covariance by the coefficients.'],
        [fromX - fromY - shared, 'That subtracts a variance, but a squared coefficient is positive.'],
        [a * varX + b * varY - shared, 'That does not square the coefficients.'],
      ],
      explanation: `Coefficients are squared, so the variances contribute $${square(a)} \\times ${varX} + ${square(b)} \\times ${varY} = ${fromX + fromY}$. The covariance enters twice, times both coefficients: $2(${a})(-${b})(${covariance}) = ${-shared}$. Together they make ${answer}.`,
    };
  },
});

const posteriorMean = template({
  id: 'posterior-mean',
  difficulty: 'expert',
  places: 1,
  draw: (random) => ({
    prior: stepped(random, 20, 80, 10),
    priorVariance: pick(random, [2, 4, 5, 10]),
    size: pick(random, [2, 4, 5, 10]),
    noise: pick(random, [10, 20, 40, 50, 100]),
    observed: stepped(random, 15, 85, 5),
  }),
  suits: ({ prior, observed }) => Math.abs(prior - observed) >= 10,
  pose({ prior, priorVariance, size, noise, observed }) {
    const blend = (ofPrior: number, ofData: number): number =>
      (ofPrior * prior + ofData * observed) / (ofPrior + ofData);
    const ofPrior = tidy(1 / priorVariance);
    const ofData = tidy(size / noise);
    const answer = blend(ofPrior, ofData);
    return {
      prompts: [
        `A normal prior for $\\mu$ has mean ${prior} and variance ${priorVariance}. You see ${size} independent normal readings of $\\mu$, each with known variance ${noise}. They average ${observed}. What is the posterior mean?`,
        `Your prior for a player's skill is normal, with mean ${prior} and variance ${priorVariance}. Her ${size} scores are independent and normal around it, each with variance ${noise}, and average ${observed}. What is the posterior mean?`,
      ],
      answer,
      mistakes: [
        [observed, 'That is the maximum likelihood estimate, which ignores the prior.'],
        [blend(1, 1), 'That weights the prior and the data equally, whatever their precision.'],
        [blend(ofPrior, 1 / noise), 'That treats the average as a single observation.'],
        [blend(ofData, ofPrior), 'That weights by variance, so the less certain source counts more.'],
        [blend(1, size), 'That counts the prior as one more observation.'],
        [blend(ofPrior, square(size) / noise), 'That divides the noise variance by $n^2$, not by $n$.'],
      ],
      explanation: `Each source is weighted by its precision: $${fraction(1, priorVariance)} = ${ofPrior}$ for the prior, and $${fraction(size, noise)} = ${ofData}$ for the data. The posterior mean is $${fraction(`${ofPrior} \\times ${prior} + ${ofData} \\times ${observed}`, tidy(ofPrior + ofData))} ${equals(answer, 1)}$.`,
    };
  },
});

export const STATISTICS = [standardError, sampleVariance, bayes, combinedVariance, posteriorMean];
