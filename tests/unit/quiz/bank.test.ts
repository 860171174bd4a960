import { expect, it } from 'vitest';
import { TEMPLATES } from '../../../src/game/quiz/rules/templates/templates.ts';
import { shownLength } from '../../../tools/question-lint/words.ts';
import { buildQuestionBank } from '../../../tools/quiz-pack.ts';
import { scoreOfPicking } from './guessing.ts';

const { questions } = buildQuestionBank();

it('holds at least 600 questions, each with four options', () => {
  expect(questions.length).toBeGreaterThanOrEqual(600);
  expect(questions.filter(({ options }) => options?.length !== 4)).toEqual([]);
});

it.each([
  ['easy', 60],
  ['medium', 120],
  ['hard', 200],
  ['very-hard', 140],
  ['expert', 80],
])('holds enough %s questions for twenty clean runs: %i', (difficulty, least) => {
  expect(questions.filter((question) => question.difficulty === difficulty).length).toBeGreaterThanOrEqual(
    least,
  );
});

it('covers the same seven topics as the templates', () => {
  const topics = new Set(questions.map(({ topic }) => topic));
  expect(topics.size).toBe(7);
  expect(topics).toEqual(new Set(TEMPLATES.map(({ topic }) => topic)));
});

it.each([
  ['longest', 1],
  ['shortest', -1],
])('gives at most three in ten for always picking the %s option, as typed or as shown', (_, sign) => {
  expect(scoreOfPicking(questions, (option) => sign * option.length)).toBeLessThanOrEqual(0.3);
  expect(scoreOfPicking(questions, (option) => sign * shownLength(option))).toBeLessThanOrEqual(0.3);
});
