import { describe, expect, it } from 'vitest';
import { kitOf, readMove } from '../../../../src/game/quest/rules/specials/pieces.ts';
import { DOOR_PUZZLE } from '../../../../src/game/quest/rules/specials/puzzle.ts';
import { SEALS } from '../../../../src/game/quest/rules/specials/seals.ts';
import { added, helped } from '../../../../src/game/quest/view/specials/shapes/laying.ts';
import { tilings } from '../../../../tools/driver/tilings.ts';
import { cellsOf, checkPieces, nameOf, namesOf, problemsOf, shapesOf, wins } from './shapes.ts';

const TIERS = [1, 2, 3, 4].map((tier) => ({ tier, problems: problemsOf(DOOR_PUZZLE, tier) }));
const moveOf = (tiling) => tiling.map(({ shape, corner }) => shape + nameOf(corner)).join(' ');

describe.each(TIERS)('the door puzzle at tier $tier', { timeout: 600_000 }, ({ tier, problems }) => {
  checkPieces(DOOR_PUZZLE, problems);

  it('is won by the tilings that an independent search finds, and there is always one', () => {
    let others = 0;
    for (const problem of problems) {
      const [first, second] = tilings(shapesOf(problem), cellsOf(problem.answer), problem.params.most);
      const found = [first, second].filter(Boolean);
      expect(found.length).toBeGreaterThan(0);
      for (const tiling of found) expect(wins(DOOR_PUZZLE, problem, moveOf(tiling))).toBe(true);
      others += found.length - 1;
    }
    expect(others).toBeGreaterThan(0);
  });

  it('cannot be done with the basic shapes alone, or with an overlap', () => {
    for (const problem of problems) {
      const { answer, params } = problem;
      expect([...tilings(shapesOf(problem).slice(0, 3), cellsOf(answer), params.most)]).toEqual([]);
      expect(DOOR_PUZZLE.respond(problem, answer.replace(/[A-L]/g, '0$&'))).toBeNull();
      const [first] = DOOR_PUZZLE.solve(problem).split(' ');
      expect(DOOR_PUZZLE.respond(problem, first)).not.toBeNull();
      expect(wins(DOOR_PUZZLE, problem, first)).toBe(false);
      expect(DOOR_PUZZLE.respond(problem, `${first} ${first}`)).toBeNull();
    }
  });

  it('draws on all of its pictures, and from tier 3 shows only the mirror image', () => {
    expect(new Set(problems.map(({ params }) => params.picture)).size).toBe(SEALS[tier - 1].length);
    for (const { entry, answer } of problems) {
      const mirrored = namesOf(cellsOf(answer).map(([x, y]) => [7 - x, y]));
      expect(entry.given.join(' ')).toBe(tier < 3 ? '' : mirrored);
      expect(entry.mirror?.line).toBe(tier < 3 ? undefined : 4);
    }
  });
});

describe('the door puzzle', () => {
  const [problem] = TIERS[1].problems;

  it('has a hint that keeps the pieces in their places, clears the rest and lays one more', () => {
    const tiling = readMove(DOOR_PUZZLE.solve(problem));
    expect(helped([], tiling)).toEqual([tiling[0]]);
    expect(helped([...readMove('5L8'), tiling[1]], tiling)).toEqual([tiling[1], tiling[0]]);
  });

  it('takes no piece past its limit', () => {
    const full = readMove(Array(problem.params.most).fill('0A1').join(' '));
    expect(added(kitOf(problem), full, 0)).toBe(full);
  });

  it('refuses a recorded tiling that overlaps', () => {
    expect(DOOR_PUZZLE.skill.accepts(problem.params)).toBe(true);
    expect(DOOR_PUZZLE.skill.accepts({ ...problem.params, tiling: '0A1 0A1' })).toBe(false);
  });
});
