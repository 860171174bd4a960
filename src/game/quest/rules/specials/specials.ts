import type { SpecialKind } from '../../../../formats/quest-content.ts';
import { DIVISION_ATTACK } from './division.ts';
import { FRACTIONS_ATTACK } from './fractions.ts';
import { GEOMETRY_ATTACK } from './geometry.ts';
import { DOOR_PUZZLE } from './puzzle.ts';
import type { Special } from './special.ts';

export type MoveKind = SpecialKind | 'puzzle';

export const SPECIALS: Record<MoveKind, Special> = {
  division: DIVISION_ATTACK,
  fractions: FRACTIONS_ATTACK,
  geometry: GEOMETRY_ATTACK,
  puzzle: DOOR_PUZZLE,
};
