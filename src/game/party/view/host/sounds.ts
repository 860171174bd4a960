import type { Sound } from '../../../ui/services.ts';
import type { PartyEvent, View } from '../../rules/types.ts';

export function playEvent(sound: Sound, event: PartyEvent, view: View): void {
  if (event.kind === 'seated' && event.fresh) sound.play('party-join');
  else if (event.kind === 'right') sound.play('party-right');
  else if (event.kind !== 'phase') return;
  else if (event.phase === 'round') sound.play('party-go');
  else if (event.phase === 'final') sound.play('party-win');
  else if (event.phase !== 'results') return;
  else if (view.history[view.history.length - 1]?.out.length) sound.play('party-out');
  else if (view.players.some(({ standing }) => standing === 'missed')) sound.play('party-time-up');
}
