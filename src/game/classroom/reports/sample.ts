import * as z from 'zod/mini';
import { classReportSchema, type ClassReport } from '../../../formats/class/class.ts';
import type { Packs } from '../../../storage/packs.ts';

export function loadSampleClasses(packs: Packs): Promise<ClassReport[]> {
  return packs.load('sample-classes', z.array(classReportSchema));
}
