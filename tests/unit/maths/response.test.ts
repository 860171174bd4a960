import { describe, expect, it } from 'vitest';
import { createRandom } from '../../../src/engine/core/random.ts';
import { judge } from '../../../src/game/maths/response.ts';
import { makeProblem } from '../../../src/game/maths/skills.ts';
import { isOnStandard, skillsOf } from '../../../src/game/maths/standards.ts';
import { english } from './english.ts';

describe('a written method', () => {
  const sum = (answer) => ({ entry: { kind: 'columns', operation: 'add' }, answer, slips: [] });
  const verdictOf = (problem, response) => judge(problem, response, 'en').verdict;

  it('asks again when the right digits were typed from the left', () => {
    expect(['57', '75', '76'].map((response) => verdictOf(sum('57'), response))).toEqual([
      'right',
      'retype',
      'wrong',
    ]);
    expect(verdictOf(sum('50'), '5')).toBe('retype');
    expect(verdictOf(sum('66'), '66')).toBe('right');
  });

  it('asks again when a box is still empty', () => {
    const division = { entry: { kind: 'columns', operation: 'divide' }, answer: '21', slips: [] };
    expect(english.text(judge(division, '2?', 'en').reason)).toContain('every box');
  });
});

describe('a standard keeps to its own sizes of number', () => {
  const problemsOn = (standard) => {
    const random = createRandom(1);
    const all = skillsOf(standard).flatMap(({ id, tiers }) =>
      Array.from({ length: 60 }, (_, i) => makeProblem(id, tiers - (i % 2), random)),
    );
    const kept = all.filter((problem) => isOnStandard(problem, standard));
    expect(kept.length).toBeGreaterThan(0);
    expect(kept.length).toBeLessThan(all.length);
    return kept;
  };

  it.each(['4.N.5', '4.N.6'])('%s stays below one whole', (standard) => {
    for (const { steps } of problemsOn(standard)) {
      const said = english.text(steps.at(-1));
      expect(said).not.toMatch(/(?<![\d.])[1-9]\d*\.\d|\d \d+\/\d/);
    }
  });

  it.each([
    ['4.N.14', /^(\d{1,5} [+−] \d{1,5}|\d{1,3} × \d\d?) =/],
    ['4.NBT.B.5', /^(\d{1,4} × \d|\d\d × \d\d) =/],
  ])('%s', (standard, shape) => {
    for (const { prompt } of problemsOn(standard).filter(({ entry }) => entry.kind === 'columns'))
      expect(english.text(prompt).replaceAll(',', '')).toMatch(shape);
  });
});
