import type { Skill } from '../../skill.ts';

export const GEOMETRY: Skill[] = [];
