import { useLayoutEffect } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../../../engine/core/rules.ts';
import { type Say, useServices } from '../../../ui/services.ts';
import type { Turn } from '../../rules/table/types.ts';

export const animalOf = (say: Say, avatar: number): string => say(`party.animal.${avatar}`);

export function timeOf(say: Say, { took }: Turn): string {
  if (took === null) return say('party.table.no-time');
  return say('party.table.seconds', { seconds: Math.round((10 * took) / TICKS_PER_SECOND) / 10 });
}

/** Speaks words that change too fast for each to be said: it never interrupts. */
export function useMurmured(sentence: string | null): void {
  const { voice, readsAloud } = useServices();
  useLayoutEffect(() => {
    if (sentence !== null && readsAloud.value && !voice.speaking.value) voice.speak([sentence]);
  }, [sentence]);
}
