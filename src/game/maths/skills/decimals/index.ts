import type { Skill } from '../../skill.ts';
import { compareDecimals } from './compare-decimals.ts';
import { decimalModels } from './decimal-models.ts';
import { decimalNames } from './decimal-names.ts';
import { decimalsOnLine } from './decimals-on-line.ts';
import { fractionsAndDecimals } from './fractions-and-decimals.ts';
import { tenthsAndHundredths } from './tenths-and-hundredths.ts';

export const DECIMALS: Skill[] = [
  decimalModels,
  decimalNames,
  tenthsAndHundredths,
  fractionsAndDecimals,
  decimalsOnLine,
  compareDecimals,
];
