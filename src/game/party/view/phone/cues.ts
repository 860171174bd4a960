import { useLayoutEffect } from 'preact/hooks';
import type { SeatView } from '../../../../formats/party/messages.ts';
import { removeAll } from '../../../../input/events.ts';
import { useServices } from '../../../ui/services.ts';
import { type Guest, isPlaying } from './guest.ts';

type Cue = 'go' | 'right' | 'missed' | 'won';

/** Milliseconds of buzz and of rest, in turn. */
const BUZZES: Record<Cue, number[]> = {
  go: [40],
  right: [40, 60, 40],
  missed: [120],
  won: [60, 60, 60, 60, 160],
};

export function hasWon({ phase, rank, standing, mode, points }: SeatView): boolean {
  if (phase !== 'final' || rank !== 1) return false;
  return mode === 'royale' ? standing !== 'out' && standing !== 'waiting' : points > 0;
}

/** What has just happened to this player, if it is worth a buzz. */
export function cueOf(before: SeatView, view: SeatView): Cue | null {
  if (hasWon(view)) return hasWon(before) ? null : 'won';
  if (isPlaying(view)) return isPlaying(before) ? null : 'go';
  if (!isPlaying(before) || view.round !== before.round) return null;
  return view.place === null ? 'missed' : 'right';
}

/** Eight phones share a room with the main screen, so one makes a sound only for its own player's success. */
export function useCues(guest: Guest): void {
  const { sound, input } = useServices();
  useLayoutEffect(() => {
    let before = guest.view.value;
    // A browser refuses to buzz, with an error, until the page has been touched.
    let touched = false;
    return removeAll(
      input.onAny(() => (touched = input.device() === 'touch')),
      guest.view.watch((view) => {
        const cue = before && view && cueOf(before, view);
        before = view;
        if (cue === 'right') sound.play('party-right');
        if (cue === 'won') sound.play('party-win');
        if (cue && touched && 'vibrate' in navigator) navigator.vibrate(BUZZES[cue]);
      }),
    );
  }, [guest]);
}
