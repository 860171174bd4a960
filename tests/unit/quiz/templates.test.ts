import { describe, expect, it } from 'vitest';
import { createRandom } from '../../../src/engine/core/random.ts';
import { DIFFICULTIES, questionSchema } from '../../../src/formats/questions.ts';
import { TEMPLATES } from '../../../src/game/quiz/rules/templates/templates.ts';
import { textsOf } from '../../../tools/question-lint/rule.ts';
import { brokenTex } from '../../../tools/question-lint/tex.ts';
import { sample } from '../sample.ts';
import { scoreOfPicking } from './guessing.ts';
import { KEYS } from './template-keys.ts';

const SEEDS = sample(300, 10000);
const LEAST_DISTINCT = sample(120, 200);

const made = new Map();
function questionsOf(template) {
  if (!made.has(template)) {
    made.set(
      template,
      Array.from({ length: SEEDS }, (_, seed) => template.make(createRandom(seed))),
    );
  }
  return made.get(template);
}

const valueOf = (option) => Number(option.replace('−', '-').replaceAll(',', ''));
const digitsOf = (option) => option.replace(/\D/g, '').replace(/^0+|0+$/g, '').length;
const atRank = (rank) => (option, options) =>
  Number(options.filter((other) => valueOf(other) < valueOf(option)).length === rank);

const GUESSES = {
  longest: (option) => option.length,
  shortest: (option) => -option.length,
  least: atRank(0),
  'lower middle': atRank(1),
  'upper middle': atRank(2),
  greatest: atRank(3),
  roundest: (option) => -digitsOf(option),
  'least round': digitsOf,
};

const scores = new Map();
function scoreOf(template, guess) {
  const key = `${template.id} ${guess}`;
  if (!scores.has(key)) scores.set(key, scoreOfPicking(questionsOf(template), GUESSES[guess]));
  return scores.get(key);
}

function givensOf(id) {
  const read = (text) => (/\d/.test(text) ? Number(text) : text);
  const pairs = id.split(':')[1].split(',');
  return Object.fromEntries(
    pairs
      .map((pair) => pair.split('='))
      .map(([name, text]) => [name, text.includes('/') ? text.split('/').map(read) : read(text)]),
  );
}

/** Whether the prompt states each given, as often as it is given. */
function statesGivens({ id, prompt }) {
  const stated = prompt.match(/(?<!\w)-\d+(\.\d+)?|\d+(\.\d+)?|[a-z]+/g);
  return Object.values(givensOf(id))
    .flat()
    .every((given) => stated.includes(`${given}`) && stated.splice(stated.indexOf(`${given}`), 1));
}

const failing = (template, holds) =>
  questionsOf(template)
    .filter((question) => !holds(question))
    .slice(0, 3);

it('has four or more templates for each of seven topics, over every difficulty', () => {
  const topics = new Set(TEMPLATES.map(({ topic }) => topic));
  expect(topics.size).toBe(7);
  for (const topic of topics) {
    expect(TEMPLATES.filter((template) => template.topic === topic).length).toBeGreaterThanOrEqual(4);
  }
  expect(new Set(TEMPLATES.map(({ difficulty }) => difficulty))).toEqual(new Set(DIFFICULTIES));
  expect(TEMPLATES.map(({ id }) => id).sort()).toEqual(Object.keys(KEYS).sort());
});

describe.each(TEMPLATES)('$id', { timeout: sample(20_000, 300_000) }, (template) => {
  it(`makes at least ${LEAST_DISTINCT} well-formed questions, the same again from the same seed`, () => {
    const questions = questionsOf(template);
    expect(template.make(createRandom(7))).toEqual(questions[7]);
    expect(questions[0]).toMatchObject({ topic: template.topic, difficulty: template.difficulty });
    const wellFormed = (question) =>
      questionSchema.safeParse(question).success &&
      question.markup &&
      question.id.startsWith(`${template.id}:`) &&
      question.prompt.length <= 300 &&
      !/NaN|undefined|Infinity|\.\d{6}|\de-\d/.test(textsOf(question).join(' '));
    expect(failing(template, wellFormed)).toEqual([]);

    const distinct = (pick) => new Set(questions.map(pick)).size;
    expect(distinct(({ id }) => id)).toBeGreaterThanOrEqual(LEAST_DISTINCT);
    expect(distinct(({ prompt }) => prompt)).toBe(distinct(({ id }) => id));
  });

  it('keys the one option that the givens in its prompt lead to, and works up to it', () => {
    expect(failing(template, statesGivens)).toEqual([]);
    const keyed = ({ id, options, answer }) => {
      const exact = KEYS[template.id](givensOf(id));
      const places = options[answer].split('.')[1]?.length;
      const tolerance = (places ? 0.5 / 10 ** places : 0) + 1e-5;
      return options.every(
        (text, place) => Math.abs(valueOf(text) - exact) < tolerance === (place === answer),
      );
    };
    expect(failing(template, keyed)).toEqual([]);
    const worked = ({ options, answer, explanation }) =>
      explanation.match(/-?\d+(\.\d+)?/g).includes(`${valueOf(options[answer])}`);
    expect(failing(template, worked)).toEqual([]);
  });

  it('offers three different mistakes, each named, out of more than three', () => {
    const named = ({ options, answer, feedback }) =>
      options.length === 4 &&
      new Set(options.map(valueOf)).size === 4 &&
      new Set(feedback).size === 4 &&
      feedback[answer] === '';
    expect(failing(template, named)).toEqual([]);
    const mistakes = new Set(questionsOf(template).flatMap(({ feedback }) => feedback.filter(Boolean)));
    expect(mistakes.size).toBeGreaterThanOrEqual(6);
  });

  it('writes formulas that strict KaTeX renders', () => {
    // Digits cannot break a formula, so the quick run renders one text of each shape.
    const shapeOf = (text) => sample(text.replace(/\d+(\.\d+)?/g, '0'), text);
    const texts = new Map(
      questionsOf(template)
        .flatMap(textsOf)
        .map((text) => [shapeOf(text), text]),
    );
    const faults = [...texts.values()].flatMap((prompt) =>
      brokenTex({ prompt, explanation: '', markup: true }),
    );
    expect(faults).toEqual([]);
  });

  it('gives under 40% to each way of guessing', () => {
    for (const guess of Object.keys(GUESSES)) expect(scoreOf(template, guess), guess).toBeLessThan(0.4);
  });
});

it.each(Object.keys(GUESSES))('gives at most three in ten, over all, for picking the %s option', (guess) => {
  const total = TEMPLATES.reduce((sum, template) => sum + scoreOf(template, guess), 0);
  expect(total / TEMPLATES.length).toBeLessThanOrEqual(0.3);
});
