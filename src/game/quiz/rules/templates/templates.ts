import { STATISTICS } from './statistics.ts';
import type { Template } from './template.ts';

/** Questions that are computed from fresh numbers each time. */
export const TEMPLATES: Template[] = [...STATISTICS];
