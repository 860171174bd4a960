import { numbersIn } from './check-skills.ts';
import { evaluate, isTrue, OPERATIONS } from './common/arithmetic.ts';

// Each solver reads what a child sees, and searches, counts or acts the story out.

const upTo = (last) => Array.from({ length: last }, (_, i) => i + 1);
const cardsWhere = (cards, isRight) => cards.filter(({ label }) => isRight(label)).map(({ id }) => id);

/** The one candidate that fits. It is an error for there to be none, or two. */
function only(candidates, fits) {
  const found = candidates.filter(fits);
  if (found.length !== 1) throw new Error(`These fit: ${found.join()}`);
  return found[0];
}

/** Numbers of one or two digits and then some zeros, which every related fact's answer is. */
const ROUND_NUMBERS = [...new Set([1, 10, 100, 1000].flatMap((scale) => upTo(144).map((n) => n * scale)))];
const fillSlot = (equation, candidates) => only(candidates, (n) => isTrue(equation.replace('{answer}', n)));
const fact = ({ prompt }) => fillSlot(prompt, upTo(144));

function relatedFacts({ prompt, figure }) {
  if (figure) return figure.marks.filter(({ fill }) => fill === 'third').length;
  return fillSlot(prompt, ROUND_NUMBERS);
}

function useProperties({ prompt }) {
  if (prompt.startsWith('Find an easy way')) return evaluate(/: (.*) =/.exec(prompt)[1]);
  if (prompt.includes('{answer}')) return fillSlot(prompt, [0, ...upTo(99)]);
  return numbersIn(prompt).reduce(OPERATIONS[prompt.includes('Each') ? '×' : '+']);
}

function propertyShown(equation) {
  if (!isTrue(equation)) return null;
  const [left, right] = equation.split(' = ').map(numbersIn);
  if (left.length !== right.length) return 'identity';
  return left.join() === right.join() ? 'associative' : 'commutative';
}

function propertyTold(story) {
  if (story.includes('('))
    return propertyShown(/finds (.*?)\. .* finds (.*?)\./.exec(story).slice(1).join(' = '));
  const [a, b, c, d] = numbersIn(story);
  return a === d && b === c ? 'commutative' : /empty|none|\b1\b/.test(story) && 'identity';
}

function nameProperties({ prompt, cards }) {
  const wanted = /shows the (\w+)/.exec(prompt)?.[1];
  if (wanted) return cardsWhere(cards, (label) => propertyShown(label) === wanted);
  const property = prompt.includes('=')
    ? propertyShown(/Look at (.*?)\./.exec(prompt)[1])
    : propertyTold(prompt);
  const identity = /\b1\b/.test(prompt) ? /identity|times 1/i : /identity|adding 0/i;
  const words = { commutative: /commutative|order/i, associative: /associative|grouping/i, identity };
  return cardsWhere(cards, (label) => words[property].test(label));
}

function isTrueSentence(sentence) {
  const [subject, by, other] = numbersIn(sentence);
  return subject === (sentence.includes('more') ? other + by : other * by);
}

function timesAsMany({ prompt, cards }) {
  if (!cards) return only(upTo(144), (n) => isTrueSentence(prompt.replace('{answer}', n)));
  if (prompt.includes('sentence')) {
    const sameNumbers = (label) => numbersIn(label).join() === numbersIn(prompt).join();
    return cardsWhere(cards, (label) => isTrueSentence(label) && sameNumbers(label));
  }
  const put = (text, n) => text.replace(/\bn\b/, n);
  const value = only(upTo(144), (n) => isTrueSentence(put(prompt, n)));
  return cardsWhere(cards, (label) => isTrue(put(label, value)));
}

function comparisonStories({ prompt }) {
  const [first, second, question] = prompt.split(/(?<=\.) /);
  const who = (sentence) => sentence.match(/goblin|troll|Leo|Mia|chain|rope|\bhat|wand|Omar|Zoe/g);
  const join = (sentence, amount, by) => (sentence.includes('times') ? amount * by : amount + by);
  const [known, other] = numbersIn(prompt);
  return only(upTo(400), (n) => {
    const relation = who(question).length === 2 ? question : second;
    const asked = relation === question ? { [who(second)]: other } : { [who(question)]: n };
    const amounts = { [who(first)]: known, ...asked };
    const [subject, base] = who(relation);
    return amounts[subject] === join(relation, amounts[base], relation === question ? n : other);
  });
}

/** Deals things into groups one at a time, and gives the size of each group. */
function fillGroups(total, size) {
  const groups = [];
  for (let thing = 0; thing < total; thing++) {
    if (groups.length === 0 || groups.at(-1) === size) groups.push(0);
    groups[groups.length - 1]++;
  }
  return groups;
}

/** What each phrase of a story does to the running total. */
const EVENTS = [
  [
    /(\d+) (?:chests with|bags of|bundles of|batches of|nets of|boxes of|\w+ at|\w+ buses carry) (\d+)/,
    (t, a, b) => t + a * b,
  ],
  [
    /(?:Then (\d+) (?:burn|get off)|(?:gives|shoots|sells|keeps|has read|eat) (\d+)|(\d+) markers are dry)/,
    (t, n) => t - n,
  ],
  [
    /(?:among (\d+)|rest in (\d+)|in boxes of (\d+)|into (\d+)|(\d+) \w+ share)/,
    (t, n) => only(upTo(t), (q) => q * n === t),
  ],
  [/(\d+)/, (t, n) => t + n],
];

function actOut(story, total = 0) {
  const matches = EVENTS.map(([pattern, act]) => ({ match: pattern.exec(story), act })).filter(
    ({ match }) => match,
  );
  if (matches.length === 0) return total;
  const { match, act } = matches.reduce((a, b) => (b.match.index < a.match.index ? b : a));
  return actOut(story.slice(match.index + match[0].length), act(total, ...numbersIn(match[0])));
}

function multiStepStories({ prompt, cards }) {
  const [story, claim] = prompt.split('Kai says');
  const value = actOut(story);
  if (!cards) return value;
  if (!claim) return cardsWhere(cards, (label) => isTrue(label.replace('n', value)));
  const ratio = numbersIn(claim)[0] / value;
  const word = ratio < 0.5 ? 'small' : ratio > 2 ? 'large' : Math.abs(ratio - 1) < 0.1 && 'close';
  return cardsWhere(cards, (label) => label.includes(word));
}

function remainderStories({ prompt, figure }) {
  const numbers = numbersIn(prompt);
  const size = numbers.pop();
  const total = figure
    ? figure.marks.filter(({ kind }) => kind === 'circle').length
    : numbers.reduce(OPERATIONS['+']);
  const groups = fillGroups(total, size);
  if (/left over|the last/.test(prompt)) return groups.at(-1);
  return /need/.test(prompt) ? groups.length : groups.filter((group) => group === size).length;
}

const pairsOf = (number) =>
  upTo(10).flatMap((a) => upTo(100).flatMap((b) => (a <= b && a * b === number ? [[a, b]] : [])));

function factors({ prompt, cards, figure }) {
  const numbers = numbersIn(prompt);
  if (figure) return figure.marks.filter(({ spot }) => spot[1] === figure.marks[0].spot[1]).length;
  if (prompt.includes('{answer}')) return only(upTo(100), (n) => n * numbers[0] === numbers[1]);
  const pairs = pairsOf(numbers[0]);
  if (cards) return cardsWhere(cards, (label) => pairs.flat().includes(Number(label)));
  if (prompt.includes('How many')) return pairs.length;
  return only([...new Set(pairs.flat())], (factor) => !numbers.slice(1).includes(factor));
}

function multiples({ prompt, cards, figure }) {
  const [base, start] = numbersIn(prompt).filter((number) => number > 0);
  const counted = upTo(60).map((count) => count * base);
  if (cards) return cardsWhere(cards, (label) => counted.includes(Number(label)));
  const last = figure ? Number(figure.marks.filter(({ text }) => text).at(-2).text) : start;
  return counted.find((multiple) => multiple > last);
}

const COMPOSITES = new Set(upTo(49).flatMap((a) => upTo(49).map((b) => (a + 1) * (b + 1))));
const kindOf = (number) => (number === 1 ? 'neither' : COMPOSITES.has(number) ? 'composite' : 'prime');

function primes({ prompt, cards, figure }) {
  const [number] = numbersIn(prompt);
  if (!cards) return upTo(100).find((n) => n > number && kindOf(n) === 'prime');
  if (!number) return cardsWhere(cards, (label) => prompt.includes(kindOf(Number(label))));
  if (!figure) return cardsWhere(cards, (label) => label === kindOf(number));
  const dots = figure.marks.filter(({ kind }) => kind === 'circle');
  const isFull = (block) => {
    const inRowOf = (dot) => block.filter(({ spot }) => spot[1] === dot.spot[1]).length;
    return inRowOf(block[0]) === inRowOf(block.at(-1));
  };
  const full = [dots.slice(0, number), dots.slice(number)].some(isFull);
  return cardsWhere(cards, (label) => label === (full ? 'composite' : 'prime'));
}

function shapePattern({ prompt, figure, cards }) {
  const [size, place] = numbersIn(prompt);
  const row = figure.marks
    .filter(({ fill }) => fill)
    .map(({ points }) => ({ 3: 'triangle', 4: 'square' })[points?.length] ?? 'circle');
  while (row.length < place) row.push(row[row.length - size]);
  return cardsWhere(cards, (label) => label === row[place - 1]);
}

function wallPattern({ prompt, figure }) {
  const walls = [0, 1, 2].map(
    (third) =>
      figure.marks.filter(({ points }) => points && Math.floor((3 * points[0][0]) / figure.width) === third)
        .length,
  );
  const place = numbersIn(prompt)[1];
  while (walls.length < place) walls.push(2 * walls.at(-1) - walls.at(-2));
  return walls.at(-1);
}

function patterns(shown) {
  const { prompt, cards } = shown;
  if (prompt.includes('shape')) return shapePattern(shown);
  if (prompt.includes('wall')) return wallPattern(shown);
  const [start, step, ...rest] = numbersIn(prompt);
  const sign = { add: '+', subtract: '−', multiply: '×' }[/"(\w+)/.exec(prompt)[1]];
  const terms = [start];
  while (terms.length < 30) terms.push(OPERATIONS[sign](terms.at(-1), step));
  if (!cards) return prompt.includes('next') ? terms[rest.length] : terms[rest.at(-1) - 1];
  return cardsWhere(cards, (label) =>
    terms.slice(1).every((term, i) => {
      if (label.includes('multiples')) return term % numbersIn(label)[0] === 0;
      if (label.includes('turns')) return term % 2 !== terms[i] % 2;
      return [term, terms[i]].every((each) => each % 2 === (label.includes('odd') ? 1 : 0));
    }),
  );
}

export const SOLVERS = {
  'times-facts': fact,
  'division-facts': fact,
  'missing-factor': fact,
  'related-facts': relatedFacts,
  'use-properties': useProperties,
  'name-properties': nameProperties,
  'times-as-many': timesAsMany,
  'comparison-stories': comparisonStories,
  'multi-step-stories': multiStepStories,
  'remainder-stories': remainderStories,
  factors,
  multiples,
  primes,
  patterns,
};
