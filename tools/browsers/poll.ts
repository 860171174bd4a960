import { setTimeout as delay } from 'node:timers/promises';
import { PATIENCE_MS } from './remote.ts';

const POLL_MS = 50;

/** Looks again and again until it finds something truthy. `wanted` completes "Waited in vain for". */
export async function poll<Found>(
  wanted: string,
  look: () => Promise<Found | false | null | undefined>,
): Promise<Found> {
  const deadline = Date.now() + PATIENCE_MS;
  do {
    const found = await look();
    if (found) return found;
    await delay(POLL_MS);
  } while (Date.now() < deadline);
  throw new Error(`Waited in vain for ${wanted}.`);
}
