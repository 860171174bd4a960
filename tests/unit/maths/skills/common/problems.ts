import { createRandom } from '../../../../../src/engine/core/random.ts';

/** Longer runs are not kept, as they would fill memory. */
const MOST_KEPT = 200;
const runs = new Map();

export const tiersOf = (skill) => skill.grades.map((_, i) => i + 1);

/** A tier's problems always come in the same order, so the checks share them instead of building their own. */
function runOf(skill, tier, count) {
  const name = `${skill.id} ${tier}`;
  const isKept = count <= MOST_KEPT;
  const run = (isKept && runs.get(name)) || { random: createRandom(tier), problems: [] };
  if (isKept) runs.set(name, run);
  while (run.problems.length < count) run.problems.push(skill.build(skill.draw(run.random, tier), tier));
  return run.problems.slice(0, count);
}

/** The first `count` seeded problems of each tier. */
export function problemsOf(skill, count, tiers = tiersOf(skill)) {
  return tiers.flatMap((tier) => runOf(skill, tier, count));
}
