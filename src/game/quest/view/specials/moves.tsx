import type { JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import type { Press } from '../../../../input/actions.ts';
import type { Message } from '../../../../text/message.ts';
import type { Problem } from '../../../maths/problem.ts';
import { spokenText } from '../../../maths/spoken.ts';
import { Button } from '../../../ui/button.tsx';
import { Glyph, Icon } from '../../../ui/glyph.tsx';
import type { Hint } from '../../../ui/hint-bar.tsx';
import { identityOf } from '../../../ui/problem/answering.ts';
import { FlipKey } from '../../../ui/problem/flip.tsx';
import { ReadAloud } from '../../../ui/problem/read-aloud.tsx';
import { useRich } from '../../../ui/problem/rich.tsx';
import { Screen, type ScreenProps } from '../../../ui/screen.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import { Timer } from '../../../ui/timer.tsx';
import type { MoveKind } from '../../rules/specials/specials.ts';
import type { Challenge, Phase } from '../../rules/state.ts';
import type { QuestView } from '../../rules/view.ts';
import type { PlayProps } from '../screens/props.ts';
import type { Session } from '../session.ts';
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

interface Kept {
  identity: string;
  draft: unknown;
}

const drafts = new WeakMap<Session, Map<string, Kept>>();

/**
 * The work on a move's latest problem. It outlives the screen, so it is there after the menu or a pause, and in
 * the lesson on a miss. `current` is changed in place, since keys can come faster than the page is drawn.
 */
export function useDraft<T>(
  session: Session,
  problem: Problem,
  start: () => T,
): { readonly current: T; set(draft: T): void; forget(): void } {
  const [, redraw] = useState({});
  const bySkill = drafts.get(session) ?? new Map<string, Kept>();
  const identity = identityOf(problem);
  const found = bySkill.get(problem.skill);
  const kept = found?.identity === identity ? found : { identity, draft: start() };
  drafts.set(session, bySkill.set(problem.skill, kept));
  return {
    get current() {
      return kept.draft as T;
    },
    set(draft) {
      kept.draft = draft;
      redraw({});
    },
    // The same problem may be drawn again, and must then start afresh.
    forget: () => void bySkill.delete(problem.skill),
  };
}

const PAUSE: Hint = { action: 'pause', label: 'hint.pause' };
const BACK: Hint = { action: 'x', label: 'hint.back' };

function usualHints(view: QuestView): Hint[] {
  const challenge = challengeOf(view);
  if (challenge) {
    const help: Hint = { action: 'square', label: challenge.hinted ? 'hint.steps' : 'hint.hint' };
    return [{ action: 'check', label: 'hint.press' }, BACK, help, PAUSE];
  }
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

interface CaptionProps {
  /** The first is the one that matters most. */
  lines: Message[];
  /** What the move is doing: being shown, landing, or being put right. */
  tone: 'example' | 'cast' | 'miss';
  /** The message key on the button. */
  label: string;
  onNext: () => void;
}

/** How a step of a worked example, a cast or a lesson is marked, and what its key says. */
export function mannerOf(phase: Phase, isLast: boolean): Pick<CaptionProps, 'tone' | 'label'> {
  if (phase.kind === 'cast') return { tone: 'cast', label: 'battle.zap' };
  if (phase.kind !== 'lesson') return { tone: 'example', label: isLast ? 'battle.my-turn' : 'battle.next' };
  return { tone: phase.shown ? 'example' : 'miss', label: isLast ? 'answering.got-it' : 'battle.next' };
}

/** What the wrist holds while there is only something to watch: some words, read aloud, and the key that goes on. */
export function Caption({ lines, tone, label, onNext }: CaptionProps): JSX.Element {
  const { text } = useServices();
  const say = useSay();
  const rich = useRich();
  return (
    <div class={`move-caption caption-${tone}`}>
      <div class="caption-lines" role="alert">
        {lines.map((line, i) => (
          <p>
            {i === 0 && tone === 'example' && <Icon name="bulb" />}
            {i === 0 && tone !== 'example' && <Glyph name={tone === 'cast' ? 'check' : 'x'} class="face" />}
            <span>{rich(line)}</span>
          </p>
        ))}
      </div>
      <div class="caption-keys">
        <ReadAloud sentences={lines.map((line) => spokenText(line, text))} />
        <FlipKey />
        <Button class="go-on" first onPress={onNext}>
          {say(label)}
        </Button>
      </div>
    </div>
  );
}

/** Steps through a worked example or a lesson, a press at a time. The press after the last step goes on with play. */
export function useSteps(
  play: PlayProps,
  count: number,
): { step: number; isLast: boolean; next: () => void } {
  const { phaseBegan } = play.shown.view;
  const [place, setPlace] = useState({ phaseBegan, step: 0 });
  const step = place.phaseBegan === phaseBegan ? place.step : 0;
  const isLast = step >= count - 1;
  const next = (): void =>
    isLast ? play.session.send({ type: 'continue' }) : setPlace({ phaseBegan, step: step + 1 });
  return { step, isLast, next };
}
