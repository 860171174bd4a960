import { useEffect } from 'preact/hooks';
import { useServices } from '../ui/services.ts';
import { useWatched } from '../ui/watched.ts';
import { useShell } from './shell.ts';

/**
 * Brings in a waiting release at the title, where a reload loses nothing. A stale page could not start a game,
 * so it reloads at the game's door too.
 */
export function useUpdates(atTitle: boolean, atDoor: boolean): void {
  const { offline } = useShell();
  const { store } = useServices();
  const update = useWatched(offline.update);
  useEffect(() => void (atTitle && offline.prepare()), [atTitle]);
  useEffect(() => {
    let wanted = atTitle ? update !== 'none' : atDoor && update === 'stale';
    if (wanted) {
      // This waits for every write. Progress that is held only in memory would not outlive a reload.
      void store
        .retry()
        .then(() => wanted && !['full', 'blocked'].includes(store.status()) && offline.applyUpdate());
    }
    return () => void (wanted = false);
  }, [atTitle, atDoor, update]);
}
