import { useLayoutEffect } from 'preact/hooks';
import { useServices } from '../../../ui/services.ts';

/** Speaks words as they appear, for a player who has asked to be read to. */
export function useReadAloud(words: string): void {
  const { voice, readsAloud } = useServices();
  useLayoutEffect(() => {
    if (!readsAloud.value || words === '') return undefined;
    voice.speak([words]);
    return voice.stop;
  }, [words]);
}
