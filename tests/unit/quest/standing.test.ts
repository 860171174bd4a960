import { describe, expect, it } from 'vitest';
import { SKILLS, TOPICS } from '../../../src/game/maths/skills.ts';
import { standingIn, suggestion } from '../../../src/game/quest/view/practice/standing.ts';
import { learnerWith } from '../../../tools/driver/record.ts';

const ALL = Object.values(SKILLS);

describe('the Practice map', () => {
  it('tells new, started and mastered apart, and masters a topic only as a whole', () => {
    const [first, second] = TOPICS.decimals;
    const learner = learnerWith({ [first.id]: 20 });
    expect(standingIn(learner, [first])).toEqual({ status: 'mastered', stars: 3, most: 3 });
    expect(standingIn(learner, [second])).toEqual({ status: 'new', stars: 0, most: 3 });
    expect(standingIn(learner, [first, second])).toEqual({ status: 'started', stars: 3, most: 6 });
  });

  it('suggests the latest skill that is under way', () => {
    expect(suggestion(learnerWith({}), ALL)?.id).toBe('times-facts');
    expect(suggestion(learnerWith({ area: 1, rounding: 1, 'times-facts': 20 }), ALL)?.id).toBe('rounding');
  });

  it('leads through every skill, each after its prerequisites', () => {
    const done = [];
    let learner = learnerWith({});
    while (done.length < ALL.length) {
      const next = suggestion(learner, ALL);
      expect(done).not.toContain(next);
      expect(done.map(({ id }) => id)).toEqual(expect.arrayContaining(next.prerequisites));
      done.push(next);
      learner = learnerWith({ [next.id]: 20 }, learner);
    }
    expect(suggestion(learner, ALL)).toBe(done[0]);
  });
});
