import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { SeatView } from '../../../../formats/party/messages.ts';
import { Confetti } from '../../../ui/confetti.tsx';
import { Screen } from '../../../ui/screen.tsx';
import { useSay } from '../../../ui/services.ts';
import { useWatched } from '../../../ui/watched.ts';
import { RESULTS_MS, STARTING_MS } from '../../rules/pace.ts';
import { Sketch } from '../easel/sketch.tsx';
import { roundOf } from '../headings.ts';
import { Avatar } from '../parts/avatar.tsx';
import { Medal } from '../parts/icon.tsx';
import { Robot } from '../parts/robot.tsx';
import { hasWon } from './cues.ts';
import { Badge, SeatClock, type SeatProps, useLeaveHints } from './frame.tsx';

interface CardProps {
  name: string;
  seat: SeatProps;
  title: string;
  picture: JSX.Element;
  festive?: boolean;
  children: ComponentChildren;
}

/** A screen that is only to be looked at: a picture, a heading and a few lines. */
function Card({ name, seat, title, picture, festive, children }: CardProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  return (
    <Screen name={name} class="phone" hints={useLeaveHints()} startAt={heading} onBack={seat.onLeave}>
      {festive && <Confetti />}
      <Badge {...seat} />
      <div class="phone-card">
        <div class="phone-picture">{picture}</div>
        <div class="plate phone-lines">
          {/* Nothing here takes the focus, so the heading does, and a screen reader says it. */}
          <h1 ref={heading} class="party-heading" tabIndex={-1}>
            {title}
          </h1>
          {children}
        </div>
      </div>
    </Screen>
  );
}

export function Starting(seat: SeatProps): JSX.Element {
  const { view } = seat;
  const say = useSay();
  const picture = <Robot mood={view.mode === 'guess' ? 'drawing' : 'happy'} />;
  return (
    <Card name="party/phone/starting" seat={seat} title={say('party.get-ready')} picture={picture}>
      <p>{roundOf(say, view.round, view.rounds)}</p>
      <p class="phone-countdown">
        <SeatClock {...seat} ms={STARTING_MS} />
      </p>
      <p class="words">{say(`party.phone.starting.${view.mode}`)}</p>
    </Card>
  );
}

function outcomeOf({ standing, place, mode, picks }: SeatView): string {
  if (standing === 'out') return 'party.phone.task.out.title';
  if (place !== null) return 'party.phone.right';
  return mode === 'guess' && picks ? 'party.phone.not-this-time' : 'party.time-up';
}

export function Results(seat: SeatProps): JSX.Element {
  const { view } = seat;
  const { mode, standing, place, gained, points, rank, players } = view;
  const say = useSay();
  const drawing = useWatched(seat.guest.drawing);
  const played = standing !== 'out';
  const picture =
    drawing.length > 0 ? (
      <div class="party-gilt">
        <Sketch drawing={drawing} label={say('party.phone.yours')} />
      </div>
    ) : (
      <Robot mood={place === null ? 'idle' : 'happy'} />
    );
  return (
    <Card name="party/phone/results" seat={seat} title={say(outcomeOf(view))} picture={picture}>
      {played && (
        <p class="phone-gain">
          {place !== null && <Medal place={place} />}
          {mode === 'royale' ? say('party.phone.still-in') : say('party.phone.gained', { gained })}
        </p>
      )}
      {standing === 'out' && <p class="words">{say('party.phone.task.out.text')}</p>}
      {points > 0 && mode !== 'royale' && <p>{say('party.phone.rank-now', { rank, players })}</p>}
      {mode === 'guess' && place === null && <p class="words">{say('party.phone.answer-up')}</p>}
      <p class="phone-next">
        {roundOf(say, view.round, view.rounds)}
        <SeatClock {...seat} ms={RESULTS_MS} />
      </p>
    </Card>
  );
}

export function Final(seat: SeatProps): JSX.Element {
  const { view } = seat;
  const { mode, standing, rank, players, points, avatar } = view;
  const say = useSay();
  const won = hasWon(view);
  const title = won ? `party.phone.won.${mode === 'royale' ? 'royale' : 'points'}` : 'party.over';
  const ranked = standing !== 'waiting';
  const picture = (
    <div class={won ? 'phone-hero won' : 'phone-hero'}>
      <Avatar index={avatar} big />
      {(won || (ranked && points > 0 && rank <= 3)) && <Medal place={rank} />}
    </div>
  );
  return (
    <Card name="party/phone/final" seat={seat} title={say(title)} picture={picture} festive={won}>
      {won && mode === 'royale' && <p>{say('party.phone.won.last')}</p>}
      {ranked && <p class="phone-gain">{say('party.phone.rank', { rank, players })}</p>}
      {ranked && mode !== 'royale' && <p>{say('party.phone.total', { points })}</p>}
      <p class="words">{say('party.phone.stay')}</p>
    </Card>
  );
}
