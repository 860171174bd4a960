import type { Skill } from '../../skill.ts';

export const BASE_TEN: Skill[] = [];
