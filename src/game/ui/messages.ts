import * as z from 'zod/mini';
import type { Services } from './services.ts';

const catalogSchema = z.record(z.string(), z.string());

/** Fetches a pack of messages, such as `maths-text`. No screen can say them until this is done. */
export async function loadMessages(
  { packs, text }: Pick<Services, 'packs' | 'text'>,
  pack: string,
): Promise<void> {
  text.add(await packs.load(pack, catalogSchema));
}
