import type { Services } from './services.ts';

/** Fetches a pack of messages, such as `maths-text`. No screen can say them until this is done. */
export function loadMessages({ phrasebook }: Pick<Services, 'phrasebook'>, pack: string): Promise<void> {
  return phrasebook.load(pack);
}
