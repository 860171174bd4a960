import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { SeatView } from '../../../../formats/party/messages.ts';
import { Glyph } from '../../../ui/glyph.tsx';
import { Screen } from '../../../ui/screen.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import { useWatched } from '../../../ui/watched.ts';
import { DRAW_MS } from '../../rules/pace.ts';
import { Easel } from '../easel/easel.tsx';
import { useEasel } from '../easel/use-easel.ts';
import { useSight } from '../easel/use-sight.ts';
import type { Minds } from '../minds.ts';
import { Bubble, RobotSays } from '../parts/robot-says.tsx';
import { promptOf } from '../terms.ts';
import { Badge, SeatClock, type SeatProps, useLeaveHints } from './frame.tsx';
import { type Claim, isPlaying } from './guest.ts';

/** The key of what is said over a sheet that takes no ink. It stays in view while the main screen looks. */
function restingOf({ paused, standing }: SeatView, claim: Claim): string | null {
  if (standing === 'right') return 'party.phone.rest.right';
  if (paused) return 'party.phone.rest.paused';
  return claim === 'none' ? 'party.time-up' : null;
}

function Task(seat: SeatProps): JSX.Element {
  const { phase, standing, prompt, mode, ready } = seat.view;
  const say = useSay();
  if (phase === 'lobby' || standing === 'out' || standing === 'waiting' || prompt === null) {
    const late = mode === 'royale' ? 'next-game' : 'next-round';
    const early = ready ? 'ready' : 'lobby';
    const task = phase === 'lobby' ? early : standing === 'out' ? 'out' : late;
    return (
      <div class="phone-task idle">
        <h1 class="party-heading">{say(`party.phone.task.${task}.title`)}</h1>
        <p class="party-outlined">{say(`party.phone.task.${task}.text`)}</p>
      </div>
    );
  }
  return (
    <div class="phone-task">
      <h1>
        <span>{say('party.phone.draw')}</span> <span class="phone-word">{promptOf(say, prompt)}</span>
      </h1>
      <SeatClock {...seat} ms={DRAW_MS} />
    </div>
  );
}

/** Every screen with a sheet: the lobby, a round of drawing, and the doodling of those who sit one out. */
export function Studio({ minds, ...seat }: SeatProps & { minds: Minds }): JSX.Element {
  const { guest, view } = seat;
  const { sound } = useServices();
  const say = useSay();
  const drawing = useWatched(guest.drawing);
  const claim = useWatched(guest.claim);
  const ready = useRef<HTMLButtonElement>(null);
  const easel = useEasel({
    drawing,
    onInk: (ink) => guest.draw(ink),
    locked: !view.open || claim === 'made',
  });
  const sight = useSight(minds, drawing, isPlaying(view) ? view.prompt : null);
  useLayoutEffect(() => {
    if (sight.right) guest.recognize();
  }, [sight]);

  const inLobby = view.phase === 'lobby';
  // A sheet that the main screen has closed is not in doubt: it may be waiting only for its place.
  const news = claim === 'doubted' && !view.open ? 'made' : claim;
  const remark = view.standing === 'right' ? 'right' : news;
  const resting = restingOf(view, claim);
  return (
    <Screen
      name={inLobby ? 'party/phone/lobby' : 'party/phone/draw'}
      class="phone phone-studio"
      hints={[...easel.hints, ...useLeaveHints()]}
      startAt={inLobby ? ready : undefined}
      onPress={easel.onPress}
      onBack={seat.onLeave}
    >
      <div class="phone-side party-beside">
        <Badge {...seat} />
        <Task {...seat} />
        {remark !== 'none' ? (
          <Bubble mood={remark === 'doubted' ? 'puzzled' : 'happy'}>
            {say(`party.phone.claim.${remark}`, { place: view.place ?? 0 })}
          </Bubble>
        ) : (
          <RobotSays sight={sight} blank={drawing.length === 0} />
        )}
        {inLobby && (
          <button
            ref={ready}
            type="button"
            class={`key phone-ready ${view.ready ? 'green' : 'blue'}`}
            aria-pressed={view.ready}
            onClick={() => sound.play(guest.ready(!view.ready) ? 'select' : 'refuse')}
          >
            <span class="phone-tick">{view.ready && <Glyph name="check" />}</span>
            {say('party.phone.ready')}
          </button>
        )}
      </div>
      <Easel easel={easel} resting={resting && say(resting)} />
    </Screen>
  );
}
