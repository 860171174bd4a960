import type { Skill } from '../../skill.ts';

export const FRACTIONS: Skill[] = [];
