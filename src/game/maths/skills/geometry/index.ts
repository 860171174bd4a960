import type { Skill } from '../../skill.ts';
import { addAngles } from './add-angles.ts';
import { angleTurns } from './angle-turns.ts';
import { angleTypes } from './angle-types.ts';
import { classifyShapes } from './classify-shapes.ts';
import { congruentMoves } from './congruent-moves.ts';
import { cutAndCombine } from './cut-and-combine.ts';
import { foldingAndNets } from './folding-and-nets.ts';
import { linesAndRays } from './lines-and-rays.ts';
import { moveShapes } from './move-shapes.ts';
import { protractor } from './protractor.ts';
import { shapeParts } from './shape-parts.ts';
import { similarFigures } from './similar-figures.ts';
import { solids } from './solids.ts';
import { symmetry } from './symmetry.ts';

export const GEOMETRY: Skill[] = [
  linesAndRays,
  angleTypes,
  angleTurns,
  protractor,
  addAngles,
  shapeParts,
  classifyShapes,
  solids,
  symmetry,
  similarFigures,
  congruentMoves,
  moveShapes,
  cutAndCombine,
  foldingAndNets,
];
