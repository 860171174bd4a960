import type { Skill } from '../../skill.ts';

export const DECIMALS: Skill[] = [];
