import type { Skill } from '../../skill.ts';
import { divisionFacts } from './division-facts.ts';
import { missingFactor } from './missing-factor.ts';
import { timesFacts } from './times-facts.ts';

export const ALGEBRA: Skill[] = [timesFacts, divisionFacts, missingFactor];
