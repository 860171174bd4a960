import { range, sumOf } from '../../../../engine/core/numbers.ts';
import { between, pick } from '../../../../engine/core/random.ts';
import { equals, fraction, listed, power, stepped } from './numbers.ts';
import { POSITIVE, PROBABILITY, templatesOf } from './template.ts';

const template = templatesOf('nlp');

const ngramCount = template({
  id: 'ngram-count',
  difficulty: 'easy',
  places: 0,
  draw: (random) => ({
    texts: between(random, 2, 12),
    length: between(random, 7, 20),
    order: between(random, 2, 5),
  }),
  pose({ texts, length, order }) {
    const each = length - order + 1;
    return {
      prompts: [
        `A corpus has ${texts} sentences of ${length} tokens each. With no padding, and none crossing between sentences, how many ${order}-grams does it hold, repeats included?`,
        `You take the word ${order}-grams of ${texts} separate headlines, each ${length} words long, with no padding. How many do you get, repeats included?`,
      ],
      answer: texts * each,
      mistakes: [
        [texts * (each - 1), "That counts the window's moves, but not its first position."],
        [texts * Math.floor(length / order), 'That cuts the text into chunks, but n-grams overlap.'],
        [each, 'That is the count for one text.'],
        [texts * length, 'That starts one at each token, but the last windows would not fit.'],
        [texts * length - order + 1, 'That joins the texts, so that some n-grams cross between them.'],
        [texts * (length + order - 1), 'That is the count with both ends fully padded.'],
        [texts * each * order, 'That counts the tokens inside the n-grams.'],
      ],
      explanation: `A window of ${order} tokens slides along one token at a time, and fits in $${length} - ${order} + 1 = ${each}$ places in each text. In all, that makes $${texts} \\times ${each} = ${texts * each}$.`,
    };
  },
});

/** The logarithm to base 2, to the nearest whole number. */
const bits = (value: number): number => (value < Math.SQRT2 ? 0 : 1 + bits(value / 2));

const tfIdf = template({
  id: 'tf-idf',
  difficulty: 'medium',
  places: 0,
  draw(random) {
    const holding = pick(random, [3, 5, 10, 20, 25, 50, 100]);
    return { count: between(random, 2, 12), holding, documents: holding * power(2, between(random, 2, 6)) };
  },
  pose({ count, holding, documents }) {
    const ratio = documents / holding;
    const idf = bits(ratio);
    const ask = `With raw counts for TF and $\\log_2 ${fraction('N', '\\mathit{df}')}$ for IDF, what is its TF-IDF weight there?`;
    return {
      prompts: [
        `A term is in ${holding} of ${documents} documents, and occurs ${count} times in one of them. ${ask}`,
        `Of ${documents} reviews, ${holding} use the word "battery." One review uses it ${count} times. ${ask}`,
        `Of ${documents} recipes, ${holding} use the word "saffron." One recipe uses it ${count} times. ${ask}`,
      ],
      answer: count * idf,
      mistakes: [
        [count * ratio, 'That leaves out the logarithm.'],
        [idf, 'That is the IDF alone.'],
        [count, 'That is the term frequency alone.'],
        [count + idf, 'That adds TF and IDF. They are multiplied.'],
        [count * holding, 'That multiplies by the document frequency, which rewards common words.'],
        [count * (idf + 1), 'That adds 1 to the IDF, which this formula does not.'],
        [holding * idf, 'That uses the number of documents as the term frequency.'],
      ],
      explanation: `The rarer a word is across documents, the more it says about one that uses it. Here $${fraction(documents, holding)} = ${ratio} = 2^{${idf}}$, so the IDF is ${idf}, and the weight is $${count} \\times ${idf} = ${count * idf}$.`,
    };
  },
});

const smoothing = template({
  id: 'smoothing',
  difficulty: 'hard',
  places: 3,
  range: PROBABILITY,
  draw: (random) => ({
    pair: between(random, 2, 9),
    context: stepped(random, 10, 60, 10),
    vocabulary: stepped(random, 20, 100, 10),
    added: pick(random, [0.5, 1, 2]),
  }),
  pose({ pair, context, vocabulary, added }) {
    const top = pair + added;
    const bottom = context + added * vocabulary;
    const model = `A bigram model has a vocabulary of ${vocabulary} words and add-$k$ smoothing with $k = ${added}$.`;
    const story = (first: string, second: string): string =>
      `${model} In training, "${first}" is followed by a word ${context} times, and ${pair} times that word is "${second}." What is $P(\\text{${second}} \\mid \\text{${first}})$?`;
    return {
      prompts: [story('green', 'tea'), story('red', 'wine'), story('last', 'year')],
      answer: top / bottom,
      mistakes: [
        [pair / context, 'That is the estimate with no smoothing.'],
        [top / context, 'That adds to the count but not to the total.'],
        [top / (context + added), 'That adds $k$ to the total once, not once for each word.'],
        [top / (context + vocabulary), 'That adds $V$ to the total, not $kV$.'],
        [pair / bottom, 'That adds to the total but not to the count.'],
        [
          top / (context + added * vocabulary * vocabulary),
          'That adds $k$ for every pair, not every next word.',
        ],
        [added / bottom, 'That is the probability of a pair that was never seen.'],
        [top / (added * vocabulary), "That leaves the first word's own count out of the total."],
      ],
      explanation: `Each of the ${vocabulary} possible next words gets ${added} added to its count, so the total grows by ${added * vocabulary}. The probability is $${fraction(`${pair} + ${added}`, `${context} + ${added * vocabulary}`)} ${equals(top / bottom, 3)}$.`,
    };
  },
});

/** Every three odds up to 100 whose product is a small cube, so that the root can be found on paper. */
function cubicOdds(root: number): (readonly [number, number, number])[] {
  const cube = power(root, 3);
  const divisors = range(2, 100).filter((odds) => cube % odds === 0);
  return divisors.flatMap((first) =>
    divisors
      .map((second) => [first, second, cube / (first * second)] as const)
      .filter((odds) => divisors.includes(odds[2]) && !odds.includes(root)),
  );
}

const ROOTS = [6, 10, 12, 15, 18, 20, 24];

const perplexity = template({
  id: 'perplexity',
  difficulty: 'very-hard',
  places: 0,
  range: POSITIVE,
  draw: (random) => ({ odds: pick(random, cubicOdds(pick(random, ROOTS))) }),
  pose({ odds }) {
    const product = odds[0] * odds[1] * odds[2];
    const answer = sumOf(ROOTS.filter((root) => power(root, 3) === product));
    const [least, most] = [Math.min(...odds), Math.max(...odds)];
    const chances = listed(odds.map((value) => `$1/${value}$`));
    const meanChance = sumOf(odds.map((value) => 1 / value)) / 3;
    return {
      prompts: [
        `A language model gives the three tokens of a test text the probabilities ${chances}, each given those before. What is its perplexity per token?`,
        `At three steps, a model gives the true next word the probabilities ${chances}. What is its perplexity per word over those steps?`,
      ],
      answer,
      mistakes: [
        [
          Math.round(sumOf(odds) / 3),
          'That is the arithmetic mean of the inverses, not their geometric mean.',
        ],
        [Math.round(1 / meanChance), 'That averages the probabilities and then inverts.'],
        [product, 'That is the inverse probability of the whole text, with no root taken.'],
        [product / 3, 'That divides by the length, where it should take a root.'],
        [sumOf(odds), 'That adds the inverses, but probabilities multiply.'],
        [most, 'That is the perplexity of the most surprising step alone.'],
        [least, 'That is the perplexity of the least surprising step alone.'],
        [bits(answer), 'That is near the cross-entropy in bits. Perplexity is 2 to that power.'],
      ],
      explanation: `Perplexity is the geometric mean of the inverse probabilities: $${odds.join(' \\times ')} = ${product}$, and $\\sqrt[3]{${product}} = ${answer}$. On average, the model is as unsure as if it chose evenly among ${answer} tokens.`,
    };
  },
});

export const NLP = [ngramCount, tfIdf, smoothing, perplexity];
