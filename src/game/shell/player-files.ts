import type { Player } from '../../formats/player.ts';
import type { Store } from '../../storage/store.ts';

/** A download may start late on a slow device, and its address must still be good then. */
const DOWNLOAD_PATIENCE_MS = 60_000;

/** Hands the player's file to the browser, and gives the key of a message that says how it went. */
export async function downloadPlayer(store: Store, { id, name }: Player): Promise<string> {
  const exported = await store.exportPlayer(id);
  if (!exported.ok) return 'export.failed';
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([exported.value.text], { type: 'application/json' }));
  link.download = `fortune-hunter-${name.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_PATIENCE_MS);
  return exported.value.whole ? 'export.done' : 'export.partial';
}
