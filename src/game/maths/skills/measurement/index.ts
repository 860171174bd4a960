import type { Skill } from '../../skill.ts';

export const MEASUREMENT: Skill[] = [];
