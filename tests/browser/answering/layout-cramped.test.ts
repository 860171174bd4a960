import { expect } from 'chai';
import { SKILLS } from '../../../src/game/maths/skills.ts';
import { sample } from '../../unit/sample.ts';
import { problemOf } from './arena.tsx';
import { find, padOf } from './hands.ts';
import { faultsOfTier } from './layout.ts';
import { ask, holding, useScreen } from './stage.ts';

const REACHABLE = { mayScroll: true, leastTextSize: 0 };
const EACH_KIND = [
  ...['multi-step-stories', 'column-subtraction', 'long-multiplication', 'long-division', 'order-fractions'],
  ...['mixed-number-sums', 'decimal-models', 'decimals-on-line', 'protractor', 'classify-shapes', 'symmetry'],
];
const CRAMPED = [
  ['at 320x240', 320, 240, 1],
  ['upright', 480, 640, 1],
  ['with the largest text', 640, 480, 2],
];
for (const [share, [name, width, height, textScale]] of CRAMPED.entries()) {
  describe(name, () => {
    useScreen(width, height);
    for (const id of EACH_KIND.filter((_, i) => sample(i % CRAMPED.length === share, true))) {
      it(`nothing of ${id} is cut off`, () => {
        const faults = faultsOfTier(id, SKILLS[id].tiers, holding('pad'), { textScale }, REACHABLE);
        expect(faults.join('\n')).to.equal('');
      });
    }

    it('the D-pad scrolls to both ends of a problem and of its lesson', () => {
      const rig = holding('pad');
      const arena = ask(problemOf('long-division', 4), rig, { textScale });
      const reachesEnds = () => {
        const part = find('.fitted');
        const tops = ['down', 'up'].map((way) =>
          Array.from({ length: 12 }, () => (padOf(rig).press(way), part.scrollTop)),
        );
        return [
          Math.max(...tops[0]) >= part.scrollHeight - part.clientHeight - 1,
          Math.min(...tops[1]) === 0,
        ];
      };
      arena.send({ type: 'hint' });
      expect(reachesEnds()).to.eql([true, true]);
      arena.send({ type: 'hint' });
      expect(reachesEnds()).to.eql([true, true]);
    });
  });
}
