import type { Random } from '../../engine/core/random.ts';
import type { Problem, ProblemParams } from './problem.ts';

/** One kind of problem. Drawing is apart from building so that a recorded problem can be built again. */
export interface Skill {
  /** Records of answers hold it, so it never changes its meaning. */
  id: string;
  /** Massachusetts and Common Core ids, such as `4.N.11` and `3.OA.C.7`. */
  standards: string[];
  /** Tiers run from 1, the easiest, to this number. */
  tiers: number;
  draw(random: Random, tier: number): ProblemParams;
  /** Whether `build` can use these parameters, which may have come from an imported file. */
  accepts(params: unknown): boolean;
  /** Throws on parameters that `accepts` refuses. */
  build(params: ProblemParams, tier: number): Problem;
}
