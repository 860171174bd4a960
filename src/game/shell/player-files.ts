import type { Player } from '../../formats/player.ts';
import type { Store } from '../../storage/store.ts';
import { download } from '../ui/download.ts';

/** Hands the player's file to the browser, and gives the key of a message that says how it went. */
export async function downloadPlayer(store: Store, { id, name }: Player): Promise<string> {
  const exported = await store.exportPlayer(id);
  if (!exported.ok) return 'export.failed';
  download(new Blob([exported.value.text], { type: 'application/json' }), `fortune-hunter ${name}`, 'json');
  return exported.value.whole ? 'export.done' : 'export.partial';
}
