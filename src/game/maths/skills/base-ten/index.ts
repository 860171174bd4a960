import type { Skill } from '../../skill.ts';
import { areaModel } from './area-model.ts';
import { columnAddition } from './column-addition.ts';
import { columnSubtraction } from './column-subtraction.ts';
import { compareNumbers } from './compare-numbers.ts';
import { digitValue } from './digit-value.ts';
import { expandedForm } from './expanded-form.ts';
import { longDivision } from './long-division.ts';
import { longMultiplication } from './long-multiplication.ts';
import { mentalSums } from './mental-sums.ts';
import { numberNames } from './number-names.ts';
import { rounding } from './rounding.ts';
import { shortMultiplication } from './short-multiplication.ts';
import { tenTimes } from './ten-times.ts';

export const BASE_TEN: Skill[] = [
  digitValue,
  tenTimes,
  expandedForm,
  numberNames,
  compareNumbers,
  rounding,
  columnAddition,
  columnSubtraction,
  mentalSums,
  shortMultiplication,
  areaModel,
  longMultiplication,
  longDivision,
];
