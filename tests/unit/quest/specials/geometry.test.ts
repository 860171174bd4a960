import { describe, expect, it } from 'vitest';
import { diagnose } from '../../../../src/game/maths/response.ts';
import { skillOf } from '../../../../src/game/maths/skills.ts';
import { GEOMETRY_ATTACK } from '../../../../src/game/quest/rules/specials/geometry.ts';
import { kitOf, readMove } from '../../../../src/game/quest/rules/specials/pieces.ts';
import { added, gripOn, movedTo, nudged } from '../../../../src/game/quest/view/specials/shapes/laying.ts';
import { cellsOf, checkPieces, namesOf, problemsOf, shapesOf, wins } from './shapes.ts';

const TIERS = [1, 2, 3, 4].map((tier) => ({ tier, problems: problemsOf(GEOMETRY_ATTACK, tier) }));
const inSquares = (names) => names.replace(/[A-L]/g, '0$&');

/** From what the child is shown: the grid and the prompt. */
function imageOf({ entry: { given, mirror, pivot }, prompt: { key, params } }) {
  return cellsOf(given.join(' ')).map(([x, y]) => {
    if (mirror)
      return mirror.across === 'columns' ? [2 * mirror.line - 1 - x, y] : [x, 2 * mirror.line - 1 - y];
    if (!pivot)
      return [x + params.across * (/left/.test(key) ? -1 : 1), y + params.down * (/up/.test(key) ? -1 : 1)];
    const [a, b] = [x + 0.5 - pivot.x, y + 0.5 - pivot.y];
    const [c, d] = { clockwise: [-b, a], half: [-a, -b], counterclockwise: [b, -a] }[key.split('.').pop()];
    return [pivot.x + c - 0.5, pivot.y + d - 0.5];
  });
}

describe.each(TIERS)('the geometry attack at tier $tier', { timeout: 600_000 }, ({ tier, problems }) => {
  checkPieces(GEOMETRY_ATTACK, problems);

  it('asks what its tier should, and its answer is the image of what it shows', () => {
    const asks = [...new Set(problems.map(({ params }) => params.ask))].sort();
    expect(asks).toEqual([['slide'], ['flip', 'slide'], ['flip', 'slide'], ['flip', 'turn']][tier - 1]);
    for (const problem of problems) expect(namesOf(imageOf(problem))).toBe(problem.answer);
  });

  it('is won by any construction that covers the right squares, and by no other', () => {
    for (const problem of problems) {
      const [best, squares] = [GEOMETRY_ATTACK.solve(problem), inSquares(problem.answer)];
      expect(best.split(' ').length).toBeLessThanOrEqual(tier === 1 ? 1 : 4);
      expect(wins(GEOMETRY_ATTACK, problem, squares)).toBe(true);
      expect(wins(GEOMETRY_ATTACK, problem, `${squares} ${best}`)).toBe(true);
      expect(wins(GEOMETRY_ATTACK, problem, squares.slice(4))).toBe(false);
    }
  });

  it('names each mistake that it can show', () => {
    const named = problems
      .slice(0, 500)
      .flatMap((problem) =>
        problem.slips.map(({ response }) =>
          diagnose(problem, GEOMETRY_ATTACK.respond(problem, inSquares(response)), 'en'),
        ),
      );
    const expected = [
      ['slides-the-wrong-way', 'slide-counts-the-gap', 'slide-counts-the-start'],
      ['slide-for-flip'],
      ['slide-for-flip', 'flip-closes-the-gap'],
      ['turns-the-wrong-way', 'slide-for-turn', 'flip-turn-confused'],
    ];
    expect(named).toEqual(expect.arrayContaining(expected[tier - 1]));
  });
});

describe('the geometry attack', () => {
  it('deals the unflipped twin of a small figure beside its image', () => {
    const atOrigin = (cells) =>
      namesOf(
        cells.map(([x, y]) => [
          x - Math.min(...cells.map((c) => c[0])),
          y - Math.min(...cells.map((c) => c[1])),
        ]),
      );
    const flips = TIERS[1].problems.filter(
      ({ params, entry }) => params.ask === 'flip' && entry.given.length === 3,
    );
    expect(flips.length).toBeGreaterThan(5);
    for (const problem of flips)
      expect(shapesOf(problem).map(namesOf)).toEqual(
        expect.arrayContaining([
          atOrigin(cellsOf(problem.params.squares)),
          atOrigin(cellsOf(problem.answer)),
        ]),
      );
  });

  it('takes at most 8 presses of a pad at tier 1', () => {
    for (const problem of TIERS[0].problems) {
      const [{ shape, corner }] = readMove(GEOMETRY_ATTACK.solve(problem));
      const [start] = added(kitOf(problem), [], shape);
      const moves = Math.abs(corner[0] - start.corner[0]) + Math.abs(corner[1] - start.corner[1]);
      // The focus starts on the middle dealt shape. Check adds, and circle finishes.
      expect(Math.abs(shape - 4) + 1 + moves + 1).toBeLessThanOrEqual(8);
    }
  });

  it('waits only for skills that the curriculum has', () => {
    for (const needed of GEOMETRY_ATTACK.needs.flat()) expect(skillOf(needed).id).toBe(needed);
  });

  it('moves only the newest piece, and keeps it on the grid', () => {
    const kit = kitOf(TIERS[0].problems[0]);
    const pieces = readMove('0A1 1I6');
    expect(nudged(kit, pieces, 'up')).toEqual(readMove('0A1 1I5'));
    expect(nudged(kit, pieces, 'right')).toBe(pieces);
    expect(movedTo(kit, pieces, [-3, -3])).toEqual(readMove('0A1 1A1'));
    expect(gripOn(kit, pieces[1], [9, 5])).toEqual([1, 0]);
  });
});
