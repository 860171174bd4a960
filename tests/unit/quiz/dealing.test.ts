import { describe, expect, it } from 'vitest';
import { createRandom } from '../../../src/engine/core/random.ts';
import { askedOf, judge, readNumber, rightReply } from '../../../src/game/quiz/rules/asking.ts';
import { deal, deckOf, handOut, usedUpNotice } from '../../../src/game/quiz/rules/deal.ts';
import { spansOf } from '../../../src/game/quiz/rules/markup.ts';
import { dailyRun } from '../../../src/game/quiz/rules/plan.ts';
import { atEntrance } from '../../../src/game/quiz/rules/saves.ts';
import { readMessages } from '../../../tools/messages.ts';
import { DUNGEON } from '../../../tools/playtest/quiz.ts';
import { BANK, choice, packOf, Sitter, wrongly } from './sitting.ts';

const ask = (question, random = createRandom(1)) => askedOf([question], handOut(random, question.id, false));

describe('options', () => {
  it('put the right one in each of four slots 23 to 27% of the time, over 10,000 deals', () => {
    const random = createRandom(5);
    const counts = [0, 0, 0, 0];
    for (let i = 0; i < 10_000; i++) counts[rightReply(ask(BANK[i % BANK.length], random))]++;
    expect(Math.min(...counts)).toBeGreaterThanOrEqual(2300);
    expect(Math.max(...counts)).toBeLessThanOrEqual(2700);
  });

  it.each([2, 3, 5, 6])('put it anywhere among %i', (count) => {
    const question = choice(1, { options: [...'abcdef'].slice(0, count) });
    const random = createRandom(count);
    expect(new Set(Array.from({ length: 200 }, () => rightReply(ask(question, random)))).size).toBe(count);
  });

  it('keep their order if one refers to the others', () => {
    const question = choice(1, { options: ['a', 'b', 'c', 'All of the above'], answer: 3, ordered: true });
    for (let seed = 0; seed < 20; seed++)
      expect(ask(question, createRandom(seed)).order).toEqual([0, 1, 2, 3]);
  });
});

describe('judging', () => {
  it('has true first and false second', () => {
    expect([true, false].map((answer) => rightReply(ask(choice(1, { kind: 'true-false', answer }))))).toEqual(
      [0, 1],
    );
  });

  it.each([
    [3.14, 0.01, '3.15', true],
    [3.14, 0.01, '3.13', true],
    [3.14, 0.01, '3.151', false],
    [-0.5, 0, '-.50', true],
    [-0.5, 0, '0.5', false],
    [0, 0, '-0', true],
    [1e12, 0, '1000000000001', false],
  ])('takes %d within %d, typed as %s, to be %s', (answer, tolerance, typed, right) => {
    expect(judge(ask(choice(1, { kind: 'number', answer, tolerance })), readNumber(typed)).right).toBe(right);
  });

  it.each(['', '-', '.', '1.2.3', '1/2', '1,5'])('does not take "%s" for a number', (typed) => {
    expect(readNumber(typed)).toBeNull();
  });
});

describe('a difficulty that is used up', () => {
  const questions = packOf(5, (i) => ({ difficulty: i < 4 ? 'easy' : 'hard' }));
  const request = { difficulty: 'easy', computed: 0, before: [], reserved: [] };
  const past = { met: ['q2', 'q0', 'q3', 'q1'], missed: ['q1', 'q3'] };
  const next = (isBank, more) =>
    deal(createRandom(1), deckOf(questions, isBank, null), past, { ...request, ...more });

  it('says so, and brings back the missed ones and then the rest, each from the oldest', () => {
    const before = [];
    for (let i = 0; i < 4; i++) before.push({ ...next(true, { before }), topic: null });
    expect(before.map(({ id }) => id)).toEqual(['q3', 'q1', 'q2', 'q0']);
    expect(before.every(({ repeat }) => repeat)).toBe(true);
  });

  it.each([
    [{ topics: null, difficulty: 'easy' }, 'quiz.used-up'],
    [{ topics: ['nlp'], difficulty: 'easy' }, 'quiz.used-up.topics'],
    [{ topics: ['nlp'], difficulty: null }, 'quiz.all-used-up.topics'],
    [{ topics: null, difficulty: null }, 'quiz.all-used-up'],
  ])('claims no more than is true of %j', ({ topics, difficulty }, key) => {
    expect(usedUpNotice(topics, difficulty)).toBe(key);
    expect(readMessages('en', 'quiz/')).toHaveProperty([key]);
  });

  it('does not take the question that waits in another chest', () => {
    expect(next(true, { reserved: ['q3'] }).id).toBe('q1');
  });

  it('in an imported pack gives way to whatever is still new', () => {
    expect(next(false)).toMatchObject({ id: 'q4', repeat: false });
  });
});

describe('an imported pack', () => {
  const graded = (i) => ({ difficulty: ['easy', 'medium', 'hard'][i % 3] });
  it.each([
    [1, undefined, [1]],
    [2, graded, [2]],
    [7, undefined, [3, 3]],
    [12, graded, [3, 3, 3, 3]],
    [100, undefined, Array(5).fill(3)],
    [100, graded, Array(10).fill(3)],
  ])('of %i questions makes a dungeon that is won with no repeat', (count, more, chests) => {
    const sitter = new Sitter(packOf(count, more)).begin();
    expect(sitter.run.stages.map((stage) => stage.chests.length)).toEqual(chests);
    sitter.play();
    expect(sitter.run.won).toBe(true);
    expect(new Set(sitter.log.map(({ question }) => question)).size).toBe(sitter.log.length);
  });

  it('of one question asks it again after a miss, and says so', () => {
    const sitter = new Sitter(packOf(1)).begin();
    sitter.answer(wrongly);
    expect(sitter.reach().dealt).toMatchObject({ id: 'q0', repeat: true });
  });

  it('keeps a question that has come back waiting over a reload', () => {
    const sitter = new Sitter(packOf(1)).begin();
    sitter.answer(wrongly);
    const { dealt } = sitter.reach();
    expect(sitter.load().run.waiting).toEqual({ '0/0': dealt });
  });

  it('of 20,000 questions is in neither the view nor the save', () => {
    const sitter = new Sitter(packOf(20_000, (i) => ({ ...graded(i), topic: `t${i % 500}` }))).begin();
    sitter.answer();
    sitter.reach();
    expect(JSON.stringify([sitter.view, sitter.save]).length).toBeLessThan(3000);
  });

  it('that has lost a waiting question deals another', () => {
    const sitter = new Sitter(packOf(9)).begin();
    const { id } = sitter.reach().question;
    sitter.questions = sitter.questions.filter((question) => question.id !== id);
    expect(sitter.load().reach().question.id).not.toBe(id);
  });
});

describe('the daily challenge', () => {
  function daily(sitter, day, missFirst = false) {
    sitter.open(atEntrance(dailyRun(DUNGEON, day)));
    if (missFirst) sitter.answer(wrongly);
    sitter.play();
    return sitter.run.results;
  }

  it('is the same for everyone, whatever they have met or miss', () => {
    const fresh = daily(new Sitter(), 20_000);
    const veteran = new Sitter();
    daily(veteran, 20_000);
    veteran.begin().play();
    const { latest } = veteran.save;
    expect(daily(veteran, 20_000)).toEqual(fresh);
    expect(veteran.save.latest).toEqual(latest);
    expect(daily(new Sitter(), 20_000, true).slice(2)).toEqual(fresh.slice(1));
    expect(new Set(fresh.map(({ topic }) => topic)).size).toBe(7);
  });

  it('is another tomorrow', () => {
    expect(daily(new Sitter(), 20_001)).not.toEqual(daily(new Sitter(), 20_000));
  });
});

describe('markup', () => {
  it.each([
    ['Is `a$b` $x^2$?', ['words:Is ', 'code:a$b', 'words: ', 'tex:x^2', 'words:?']],
    ['It costs \\$5 or \\$6.', ['words:It costs $5 or $6.']],
    ['$a\\$b$', ['tex:a\\$b']],
    ['Run:\n```python\nif a:\n  `b`\n```\nWhy?', ['words:Run:', 'block:if a:\n  `b`', 'words:Why?']],
    ['One $ and one `', ['words:One $ and one `']],
  ])('reads %j', (text, spans) => {
    expect(spansOf(text).map((span) => `${span.kind}:${span.text}`)).toEqual(spans);
  });
});
