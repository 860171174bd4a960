import type { Skill } from '../../skill.ts';
import { area } from './area.ts';
import { convertLength } from './convert-length.ts';
import { convertMassVolume } from './convert-mass-volume.ts';
import { convertTime } from './convert-time.ts';
import { dollarsAndCents } from './dollars-and-cents.ts';
import { linePlots } from './line-plots.ts';
import { measureStories } from './measure-stories.ts';
import { perimeter } from './perimeter.ts';

export const MEASUREMENT: Skill[] = [
  convertLength,
  convertTime,
  convertMassVolume,
  dollarsAndCents,
  measureStories,
  area,
  perimeter,
  linePlots,
];
