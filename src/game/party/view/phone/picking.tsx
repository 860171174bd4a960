import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { CHOICES } from '../../../../formats/party/messages.ts';
import { Button } from '../../../ui/button.tsx';
import { menuHints } from '../../../ui/hint-bar.tsx';
import { Screen } from '../../../ui/screen.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import { useWatched } from '../../../ui/watched.ts';
import { steers } from '../easel/use-easel.ts';
import { ChoiceMark } from '../parts/choice-mark.tsx';
import { Clue, Done } from './clue.tsx';
import { Badge, type SeatProps, useLeaveHints } from './frame.tsx';
import { isPlaying } from './guest.ts';

/** A round in which the AI draws, and the player picks the shape beside a word on the main screen. */
export function Picking(seat: SeatProps): JSX.Element {
  const { guest, view } = seat;
  const { sound, hands } = useServices();
  const say = useSay();
  const steered = steers(useWatched(hands).device);
  // A finger has no use for the focus, whose color would hide a shape's own.
  const advice = useRef<HTMLParagraphElement>(null);
  const playing = isPlaying(view);
  const hints = [...(playing ? menuHints({ several: true, back: false }) : []), ...useLeaveHints()];
  return (
    <Screen
      name="party/phone/guess"
      class="phone phone-guessing"
      hints={hints}
      step={String(steered)}
      startAt={steered ? undefined : advice}
      lingers
      onBack={seat.onLeave}
    >
      <h1 class="for-reader">{say('party.phone.guess.title')}</h1>
      <Badge {...seat} />
      <div class="phone-column">
        <Clue {...seat} />
        {playing && (
          <p ref={advice} class="party-outlined" tabIndex={-1}>
            {say('party.phone.pick')}
          </p>
        )}
        {playing ? (
          <div class="phone-choices">
            {Array.from({ length: CHOICES }, (_, index) => (
              <Button
                key={index}
                class={`party-choice party-choice-${index}`}
                label={say(`party.shape.${index}`)}
                effect={null}
                onPress={() => sound.play(guest.choose(index) ? 'select' : 'refuse')}
              >
                <ChoiceMark index={index} />
              </Button>
            ))}
          </div>
        ) : (
          <Done view={view} />
        )}
      </div>
    </Screen>
  );
}
