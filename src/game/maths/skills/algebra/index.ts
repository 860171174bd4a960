import type { Skill } from '../../skill.ts';
import { comparisonStories } from './comparison-stories.ts';
import { divisionFacts } from './division-facts.ts';
import { factors } from './factors.ts';
import { missingFactor } from './missing-factor.ts';
import { multiStepStories } from './multi-step-stories.ts';
import { multiples } from './multiples.ts';
import { nameProperties } from './name-properties.ts';
import { patterns } from './patterns.ts';
import { primes } from './primes.ts';
import { relatedFacts } from './related-facts.ts';
import { remainderStories } from './remainder-stories.ts';
import { timesAsMany } from './times-as-many.ts';
import { timesFacts } from './times-facts.ts';
import { useProperties } from './use-properties.ts';

export const ALGEBRA: Skill[] = [
  timesFacts,
  divisionFacts,
  missingFactor,
  relatedFacts,
  useProperties,
  nameProperties,
  timesAsMany,
  comparisonStories,
  multiStepStories,
  remainderStories,
  factors,
  multiples,
  primes,
  patterns,
];
