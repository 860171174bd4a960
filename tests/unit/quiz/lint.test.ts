import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it, onTestFinished } from 'vitest';
import { lintFolder, lintQuestions } from '../../../tools/question-lint/lint.ts';
import { stem } from '../../../tools/question-lint/words.ts';

const FAIR = {
  kind: 'choice',
  id: 'a',
  topic: 'statistics',
  difficulty: 'easy',
  prompt: 'One salary in a survey is scaled by a typing slip. Which summary moves least?',
  options: ['The median', 'The mean', 'The variance', 'The range'],
  answer: 0,
  explanation: 'The median depends on order alone, while $\\bar{x}$ uses each value.',
  pictures: [],
  markup: true,
  ordered: false,
};
const OTHER = { ...FAIR, id: 'b', prompt: 'Which statistic splits sorted data into two equal halves?' };

const rulesBroken = (...questions) => lintQuestions(questions).map(({ rule }) => rule);
const keyed = (key) => ({ options: [key, ...FAIR.options.slice(1)] });
const offering = (wrong) => ({ options: [...FAIR.options.slice(0, 3), wrong] });

const CASES = {
  'repeated-option': {
    fires: [
      offering('the  Mean.'),
      { options: ['2', '0.5', '$0.50$', '4'] },
      { options: ['1,000', '1000', '10', '100'] },
    ],
    quiet: [{ options: ['$X$', '$x$', '$-x$', '$x^2$'] }, { options: ['1, 2', '2, 1', '12', '−12'] }],
  },
  'long-key': {
    fires: [keyed('The median, as it uses ranks')],
    quiet: [
      offering('The range, as it uses two ends'),
      { options: ['0.125', '0.5', '2', '8'] },
      keyed('$\\operatorname{med}(x_{i})$'),
    ],
  },
  absolutes: {
    fires: [offering('Always the range'), offering('Only the range')],
    quiet: [
      { options: ['Only the median', 'Only the mean', 'The variance', 'The range'] },
      offering('The overall range'),
    ],
  },
  'echoed-word': {
    fires: [keyed('Mid salary'), keyed('Mid salaries'), keyed('Rank scaling')],
    quiet: [
      { options: ['Mid salary', 'Mean of salaries', 'The variance', 'The range'] },
      keyed('Which is mid'),
      offering('Top salary'),
    ],
  },
  'option-reference': {
    fires: [
      keyed('All of these'),
      { options: ['None of the above', 'The mean value', 'The variance', 'The range'] },
      offering('Both A and B'),
      { explanation: 'Option C is the variance.' },
      { explanation: 'The last option is the range.' },
    ],
    quiet: [offering('Vitamin A'), { explanation: 'The answer lies above the first quartile.' }],
  },
  'missing-explanation': { fires: [{ explanation: '' }, { explanation: ' \n' }], quiet: [{}] },
  'broken-tex': {
    fires: [
      { explanation: 'It is $\\frac{1}{2$.' },
      { explanation: 'It is $\\median$.' },
      { explanation: 'It is $x + 1.' },
      { explanation: 'It is $2 \times 3$.' },
      { explanation: 'It is $é$.' },
      offering('$x^$'),
      { feedback: ['', '$x_$', '', ''] },
    ],
    quiet: [
      { explanation: 'It is $\\frac{1}{2} \\times 3$.' },
      { explanation: 'It is `df$x`, or \\$5.' },
      { explanation: 'It is $x^$.', markup: false },
    ],
  },
};

describe.each(Object.entries(CASES))('%s', (rule, { fires, quiet }) => {
  it.each(fires)('fires on %j', (change) => expect(rulesBroken({ ...FAIR, ...change })).toEqual([rule]));
  it.each(quiet)('is quiet on %j', (change) => expect(rulesBroken({ ...FAIR, ...change })).toEqual([]));
});

describe('near-duplicate', () => {
  it.each(['statistics', 'nlp'])('fires on a rewording filed under %s', (topic) => {
    const prompt = 'A typing slip scales one of the salaries in a poll. What summary is moved the least?';
    expect(lintQuestions([FAIR, { ...OTHER, topic, prompt }])).toEqual([
      { id: 'b', rule: 'near-duplicate', message: 'It asks nearly what a asks.' },
    ]);
  });

  it('fires when only the numbers differ', () => {
    const first = { ...FAIR, prompt: 'What is the sum of $2x$ and 5?' };
    const second = { ...OTHER, prompt: 'What is the sum of $7x$ and 3?' };
    expect(rulesBroken(first, second)).toEqual(['near-duplicate']);
  });

  it('is quiet on another question with the same options', () =>
    expect(rulesBroken(FAIR, OTHER)).toEqual([]));
});

it.each([
  ['scale', 'scales', 'scaled', 'scaling'],
  ['probability', 'probabilities'],
  ['drop', 'dropped', 'dropping'],
  ['loss', 'losses'],
  ['bias', 'biases', 'biased'],
  ['large', 'larger', 'largest'],
  ['normalize', 'normalized', 'normalization'],
  ['predict', 'predictions'],
])('gives the forms of "%s" one stem', (...forms) => expect(new Set(forms.map(stem)).size).toBe(1));

describe('a folder', () => {
  function folderOf(files) {
    const folder = mkdtempSync(join(tmpdir(), 'questions-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    for (const [name, questions] of Object.entries(files)) {
      const items = questions.map((question) => ({ ...question, answer: question.options[0] }));
      writeFileSync(join(folder, name), JSON.stringify({ questions: items }));
    }
    return pathToFileURL(`${folder}/`);
  }

  it('passes when its questions are fair and their ids differ', () => {
    expect(lintFolder(folderOf({ 'one.json': [FAIR], 'two.json': [OTHER] }))).toEqual([]);
  });

  it('has each fault named by file, id and rule', () => {
    const folder = folderOf({ 'one.json': [FAIR], 'two.json': [{ ...OTHER, explanation: '' }] });
    expect(lintFolder(folder)).toEqual(['two.json: b: missing-explanation: There is no explanation.']);
  });

  it('may not repeat an id', () => {
    const folder = folderOf({ 'one.json': [FAIR], 'two.json': [{ ...OTHER, id: 'a' }] });
    expect(lintFolder(folder)).toEqual(['two.json: a: repeated-id: It is also in one.json.']);
  });

  it('may not hold a question without an id', () => {
    expect(() => lintFolder(folderOf({ 'one.json': [{ ...FAIR, id: undefined }] }))).toThrow(/^one\.json/);
  });
});
