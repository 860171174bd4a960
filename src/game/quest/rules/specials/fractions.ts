import { blindGuess } from '../../../learning/simulated/responses.ts';
import { skillOf } from '../../../maths/skills.ts';
import type { Special } from './special.ts';

export const FRACTIONS_ATTACK: Special = {
  skill: skillOf('division-facts'),
  needs: [],
  respond: (_, move) => move,
  solve: (problem) => problem.answer,
  guess: blindGuess,
};
