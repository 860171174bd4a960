import * as z from 'zod/mini';
import type { Services } from '../services.ts';

const catalogSchema = z.record(z.string(), z.string());

/** Fetches the words of the skills, standards and glossary. No screen can say them until this is done. */
export async function loadMathsText({ packs, text }: Pick<Services, 'packs' | 'text'>): Promise<void> {
  text.add(await packs.load('maths-text', catalogSchema));
}
