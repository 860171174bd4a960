import { createRandom } from '../../../src/engine/core/random.ts';
import { makeProblem, SKILLS } from '../../../src/game/maths/skills.ts';

/** Some seeded problems from every tier of every skill. */
export function everyKindOfProblem(each) {
  const random = createRandom(3);
  return Object.values(SKILLS).flatMap(({ id, grades }) =>
    grades.flatMap((_, i) => Array.from({ length: each }, () => makeProblem(id, i + 1, random))),
  );
}

/** What a child reads of a problem, apart from its drawings. */
export function wordsOf({ prompt, hint, steps, entry, slips }) {
  const cards = (entry.cards ?? []).map(({ label }) => label);
  return [prompt, hint, ...steps, ...cards, ...slips.map(({ mistake }) => ({ key: `mistake.${mistake}` }))];
}
