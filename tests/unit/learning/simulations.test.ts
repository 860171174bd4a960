import { describe, expect, it } from 'vitest';
import { chance, createRandom } from '../../../src/engine/core/random.ts';
import { addToMastery, NO_MASTERY } from '../../../src/game/learning/mastery.ts';
import { CHILDREN } from '../../../src/game/learning/simulated/children.ts';
import {
  COURSES,
  falseNaming,
  fitOf,
  guesserMastery,
  namingIn,
} from '../../../src/game/learning/simulated/trials.ts';
import { SKILLS } from '../../../src/game/maths/skills.ts';
import { sample } from '../sample.ts';

describe.each(Object.entries(COURSES))('simulated children, taught %s', (_, courseFor) => {
  // A stride, so that a quick sample does not take all its skills from the first topic.
  const spread = (seed) => courseFor(seed * sample(7, 1));

  it.each(Object.entries(CHILDREN))(
    '%s: succeeds 70 to 90 times in 100, or is at an end of the ladder',
    (_, child) => {
      expect(fitOf(child, spread, sample(10, 200)).inBandOrAtAnEnd).toBeGreaterThanOrEqual(0.9);
    },
  );

  it('the guesser masters nothing', () => {
    expect(guesserMastery(spread, sample(5, 200))).toBeLessThan(0.01);
  });

  it('random slips are not put in a report', () => {
    expect(falseNaming(spread, sample(10, 200))).toBeLessThan(0.05);
  });
});

it('a guesser who is given nothing but two cards at grade 4 masters them in under 1% of runs', () => {
  const random = createRandom(1);
  const runs = Array.from({ length: sample(2000, 50_000) }, () => {
    let mastery = NO_MASTERY;
    for (let i = 0; i < 115 && !mastery.mastered; i++) {
      mastery = addToMastery(mastery, chance(random, 0.5) ? 'right' : 'wrong', 4, 0.5);
    }
    return mastery.mastered;
  });
  expect(runs.filter(Boolean).length / runs.length).toBeLessThan(0.01);
});

describe('a planted mistake is named within 20 problems in nine runs of ten', () => {
  it.each(sample(['times-facts', 'column-subtraction', 'compare-decimals'], Object.keys(SKILLS)))(
    'in %s',
    (skill) => {
      expect(namingIn(skill, sample(10, 40)).filter(({ named }) => named < 0.9)).toEqual([]);
    },
  );
});
