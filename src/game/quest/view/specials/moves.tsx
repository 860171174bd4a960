import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Press } from '../../../../input/actions.ts';
import type { Hint } from '../../../ui/hint-bar.tsx';
import { BACK, helpHint, PAUSE, PRESS } from '../../../ui/problem/hints.ts';
import { Screen, type ScreenProps } from '../../../ui/screen.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import { Timer } from '../../../ui/timer.tsx';
import type { MoveKind } from '../../rules/specials/specials.ts';
import type { Challenge } from '../../rules/state.ts';
import type { QuestView } from '../../rules/view.ts';
import type { PlayProps } from '../screens/props.ts';
import { DoublePress } from './double-press.ts';
import './moves.css';
import { Nameplate } from './nameplate.tsx';

/** The problem that waits for an answer at this moment, in a battle or at a sealed door. */
export function challengeOf({ phase, battle, puzzle }: QuestView): Challenge | null {
  if (phase.kind === 'puzzle') return puzzle;
  return phase.kind === 'problem' ? (battle?.challenge ?? null) : null;
}

/** The move whose screen this moment belongs to, if any. */
export function moveOf(view: QuestView): MoveKind | null {
  const { phase } = view;
  if (phase.kind === 'example' || phase.kind === 'lesson') return phase.move;
  if (phase.kind === 'cast') return phase.attack === 'basic' ? null : phase.attack;
  return challengeOf(view)?.move ?? null;
}

function usualHints(view: QuestView): Hint[] {
  const challenge = challengeOf(view);
  if (challenge) return [PRESS, BACK, helpHint(challenge.hinted), PAUSE];
  const next: Hint = { action: 'check', label: view.phase.kind === 'cast' ? 'battle.zap' : 'battle.next' };
  return view.phase.kind === 'example' ? [next, BACK, PAUSE] : [next, { ...PAUSE, action: 'x' }];
}

type MoveScreenProps = Omit<ScreenProps, 'name' | 'onBack'> & { play: PlayProps };

/**
 * The screen of a move, in any of its phases. Presses that `onPress` leaves are dealt with here: square asks for
 * the hint, x goes back or else pauses, and pause pauses.
 */
export function MoveScreen({ play, onPress, children, ...screen }: MoveScreenProps): JSX.Element {
  const { session, shown, open } = play;
  const { view } = shown;
  const { sound } = useServices();
  const say = useSay();
  const asking = challengeOf(view) !== null;
  const guard = useContext(DoublePress);
  function press(pressed: Press): boolean {
    const { action } = pressed;
    if (guard?.swallows(pressed) || onPress?.(pressed)) return true;
    if (action === 'square' && asking) session.send({ type: 'hint' });
    else if (action === 'x' && (asking || view.phase.kind === 'example')) {
      sound.play('back');
      session.send({ type: 'back' });
    } else if (action === 'x' || action === 'pause') open('pause');
    else return false;
    return true;
  }
  return (
    <Screen
      lingers={view.phase.kind === 'lesson'}
      busy={guard?.isUp ?? false}
      hints={usualHints(view)}
      {...screen}
      name={view.battle ? 'quest/battle' : 'quest/puzzle'}
      class={`quest move move-${view.phase.kind} ${screen.class ?? ''}`}
      step={`${view.phase.kind} ${view.phaseBegan} ${screen.step}`}
      onPress={press}
    >
      <h1 class="for-reader">{say(`battle.move.${moveOf(view)}`)}</h1>
      {children}
    </Screen>
  );
}

/** The time left for the problem, if it is timed. */
export function MoveTimer({ play: { session, shown } }: { play: PlayProps }): JSX.Element | null {
  const { phase, phaseEnds } = shown.view;
  return phase.kind === 'problem' && phaseEnds !== null ? <Timer clock={session} ends={phaseEnds} /> : null;
}

/** The creature's name and health, with the timer. There is none at a door. */
export function MovePlate({ play }: { play: PlayProps }): JSX.Element | null {
  const { battle } = play.shown.view;
  return (
    battle && (
      <Nameplate battle={battle}>
        <MoveTimer play={play} />
      </Nameplate>
    )
  );
}
