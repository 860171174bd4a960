import type { JSX } from 'preact';
import type { SeatView } from '../../../../formats/party/messages.ts';
import { useSay } from '../../../ui/services.ts';
import { GUESS_MS } from '../../rules/pace.ts';
import { Blanks } from '../parts/blanks.tsx';
import { Medal } from '../parts/icon.tsx';
import { Resting } from '../parts/resting.tsx';
import { SeatClock, type SeatProps } from './frame.tsx';

/** The blanks of the word that the AI is drawing, and the time left to name it. */
export function Clue(seat: SeatProps): JSX.Element {
  return (
    <div class="phone-task phone-clue">
      <Blanks parts={seat.view.blanks ?? []} />
      <SeatClock {...seat} ms={GUESS_MS} />
    </div>
  );
}

/** Stands in for the controls of a player who has no more guesses to make in this round. */
export function Done({ view: { standing, place, picks } }: { view: SeatView }): JSX.Element {
  const say = useSay();
  const missed = picks && standing === 'missed' ? 'party.phone.rest.mispicked' : 'party.time-up';
  return (
    <div class="phone-done">
      <Resting text={say(standing === 'right' ? 'party.phone.rest.guessed' : missed)} />
      {place !== null && <Medal place={place} />}
    </div>
  );
}
