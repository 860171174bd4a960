import Fraction from 'fraction.js';
import { describe, expect, it } from 'vitest';
import { createRandom } from '../../../../src/engine/core/random.ts';
import { diagnose, judge } from '../../../../src/game/maths/response.ts';
import { FRACTIONS_ATTACK } from '../../../../src/game/quest/rules/specials/fractions.ts';
import { createFormatter } from '../../../../src/text/format.ts';
import { readMessages } from '../../../../tools/messages.ts';
import { sample } from '../../sample.ts';

const { skill, respond, solve, guess } = FRACTIONS_ATTACK;
const text = createFormatter(readMessages('en'), 'en');
const HANDS = sample(150, 10_000);
/** Every bottom on a card goes into this, so the search below counts in whole parts. */
const PARTS = 600;

const partsOf = (card) => Number(new Fraction(card).mul(PARTS).toFraction());
const verdictOf = (problem, move) => judge(problem, respond(problem, move), 'en').verdict;
const bottomsOf = ({ params }) => new Set(params.deck.split(' ').map((card) => Number(card.split('/')[1])));

/** Every move of one to four cards, with its sum. A slot holds the card drawn after it was last picked. */
function everyMove({ params }) {
  const deck = params.deck.split(' ').map(partsOf);
  const moves = [{ move: '', sum: 0 }];
  for (const { move, sum } of moves) {
    if (move.length === 4) continue;
    for (const key of '12345') {
      const card = move.includes(key) ? deck[5 + move.lastIndexOf(key)] : deck[Number(key) - 1];
      moves.push({ move: move + key, sum: sum + card });
    }
  }
  return moves.slice(1);
}

describe.each([1, 2, 3, 4])('tier %i', (tier) => {
  const random = createRandom(tier);
  const problems = Array.from({ length: HANDS }, () => skill.build(skill.draw(random, tier), tier));

  it('deals only hands that can be won, with two cards or more, and not from the first slot alone', () => {
    for (const problem of problems) {
      const target = partsOf(problem.params.target);
      const wins = everyMove(problem).flatMap(({ move, sum }) => (sum === target ? [move] : []));
      expect(wins).toContain(solve(problem));
      expect(wins.filter((move) => /^(.|1+)$/.test(move))).toEqual([]);
      expect(new Set(solve(problem)).size).toBe(solve(problem).length);
      expect(verdictOf(problem, solve(problem))).toBe('right');
    }
  }, 120_000);

  it('judges every move by its exact sum', () => {
    for (const problem of problems.slice(0, sample(2, 100))) {
      const target = partsOf(problem.params.target);
      for (const { move, sum } of everyMove(problem)) {
        expect(partsOf(respond(problem, move))).toBe(sum);
        expect(verdictOf(problem, move)).toBe(sum === target ? 'right' : 'wrong');
      }
    }
  }, 120_000);

  it('is seldom won blindly', () => {
    const won = problems.filter((problem) => verdictOf(problem, guess(problem, random)) === 'right');
    expect(won.length / HANDS).toBeLessThan(0.15);
  }, 120_000);

  it('keeps to its kind of fractions, and has words for all that it says', () => {
    for (const problem of problems) {
      const target = new Fraction(problem.params.target);
      expect(bottomsOf(problem).size > 1).toBe(tier > 2);
      if (tier <= 2) expect(target.gt(1)).toBe(tier === 2);
      expect(text.text(problem.prompt)).toBe(`Make ${problem.answer}`);
      expect(text.text(problem.hint)).not.toContain('{');
      expect(problem.steps.map((step) => text.text(step)).pop()).toMatch(new RegExp(` = ${problem.answer}$`));
    }
  }, 120_000);
});

describe('one hand', () => {
  const params = { target: '3/2', deck: '1/2 1/8 1/4 3/4 3/8 7/8 5/8 1/8 1/4' };
  const problem = skill.build(params, 3);

  it('replaces a card that is played', () => {
    expect(['1', '11', '111', '12'].map((move) => respond(problem, move))).toEqual([
      '1/2',
      '1 3/8',
      '2',
      '5/8',
    ]);
  });

  it('takes the target in any parts', () => {
    expect(respond(problem, '134')).toBe('1 2/4');
    expect(verdictOf(problem, '134')).toBe('right');
  });

  it.each(['', '0', '6', '12345', '1 2', '1 1/2'])('refuses the move "%s"', (move) => {
    expect(respond(problem, move)).toBeNull();
  });

  it('names the mistakes with a mixed number, in words for the child and the teacher', () => {
    const named = ['34', '1'].map((move) => diagnose(problem, respond(problem, move), 'en'));
    expect(named).toEqual(skill.mistakes);
    for (const id of named) expect(text.has(`mistake.${id}`) && text.has(`mistake.${id}.name`)).toBe(true);
  });

  it('refuses a short deck, a bottom of zero and a hand that cannot be won', () => {
    expect(skill.accepts(params)).toBe(true);
    for (const wrong of [{ deck: '1/2 1/4 3/4' }, { target: '3/0' }, { target: '99/2' }])
      expect(skill.accepts({ ...params, ...wrong })).toBe(false);
  });
});
