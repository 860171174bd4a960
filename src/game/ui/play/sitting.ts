import { useLayoutEffect } from 'preact/hooks';
import { useLoaded, type Loading } from '../use-loaded.ts';
import type { Hosted } from './hosted.ts';

/** Runs a session for as long as the component is there. `onPlaying` hears when it draws its own world. */
export function useSitting<Session extends { close(): void }>(
  open: () => Promise<Session>,
  onPlaying?: Hosted['onPlaying'],
): Loading<Session> {
  const loading = useLoaded(open, (session) => session.close());
  useLayoutEffect(() => {
    onPlaying?.(loading.value !== null);
    return () => onPlaying?.(false);
  }, [loading.value]);
  return loading;
}
