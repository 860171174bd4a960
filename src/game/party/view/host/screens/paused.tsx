import type { JSX } from 'preact';
import { Button } from '../../../../ui/button.tsx';
import { useSay } from '../../../../ui/services.ts';
import { Robot } from '../../parts/robot.tsx';
import { InvitationCard } from './invitation.tsx';
import type { Show } from './show.ts';
import { RoundCount, Stage } from './stage.tsx';

/** It shows no word and no drawing, so nobody gains by the wait, and it shows the way back in. */
export function Paused({ show }: { show: Show }): JSX.Element {
  const say = useSay();
  const { hosting, view, status } = show;
  const why = status === 'open' ? (view.paused ?? 'empty') : 'lost';
  const bar = (
    <>
      <h1 class="party-heading">{say(`party.host.paused.${why}.title`)}</h1>
      <RoundCount view={view} />
    </>
  );
  return (
    <Stage
      name="party/paused"
      step={why}
      class={`host-paused host-paused-${why}`}
      show={show}
      bar={bar}
      chooses={why === 'host'}
    >
      {why !== 'lost' && <InvitationCard show={show} />}
      <div class="host-column">
        <div class="host-robot">
          <Robot mood={why === 'host' ? 'sleeping' : 'puzzled'} />
        </div>
        <p class="plate host-why" role="status">
          {say(`party.host.paused.${why}.text`)}
        </p>
        {why === 'host' && (
          <div class="host-buttons">
            <Button first class="green" onPress={() => hosting.send({ kind: 'pause', paused: false })}>
              {say('party.resume')}
            </Button>
          </div>
        )}
      </div>
    </Stage>
  );
}
