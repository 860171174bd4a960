import type { Skill } from '../../skill.ts';
import { addFractions } from './add-fractions.ts';
import { compareFractions } from './compare-fractions.ts';
import { equivalentFractions } from './equivalent-fractions.ts';
import { fractionOfSet } from './fraction-of-set.ts';
import { fractionOfWhole } from './fraction-of-whole.ts';
import { fractionStories } from './fraction-stories.ts';
import { fractionTimesWhole } from './fraction-times-whole.ts';
import { fractionsOnLine } from './fractions-on-line.ts';
import { mixedNumberSums } from './mixed-number-sums.ts';
import { mixedNumbers } from './mixed-numbers.ts';
import { orderFractions } from './order-fractions.ts';
import { subtractFractions } from './subtract-fractions.ts';

export const FRACTIONS: Skill[] = [
  fractionOfWhole,
  fractionOfSet,
  fractionsOnLine,
  equivalentFractions,
  mixedNumbers,
  compareFractions,
  orderFractions,
  addFractions,
  subtractFractions,
  mixedNumberSums,
  fractionTimesWhole,
  fractionStories,
];
