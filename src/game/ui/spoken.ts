import { useLayoutEffect } from 'preact/hooks';
import { useServices } from './services.ts';
import { useWatched } from './watched.ts';

/** Reads these out whenever they change, for a player who has asked for that. With none it leaves the voice alone. */
export function useSpoken(sentences: string[]): void {
  const { voice, readsAloud } = useServices();
  const available = useWatched(voice.available);
  useLayoutEffect(() => {
    if (!readsAloud.value || sentences.length === 0) return undefined;
    voice.speak(sentences);
    return voice.stop;
  }, [available, sentences.join()]);
}
