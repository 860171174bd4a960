import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { isDirection, type Press } from '../../../../input/actions.ts';
import type { Input } from '../../../../input/input.ts';
import type { Message } from '../../../../text/message.ts';
import { ActionButton } from '../../../ui/action-button.tsx';
import { Icon } from '../../../ui/glyph.tsx';
import { Cue, type Hint } from '../../../ui/hint-bar.tsx';
import { ReaderKey } from '../../../ui/reader-key.tsx';
import { Screen } from '../../../ui/screen.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import { useWatched } from '../../../ui/watched.ts';
import type { QuizView } from '../../rules/quiz.ts';
import { chestMark, MARKS, placeOf, roomNamed } from '../../rules/rooms.ts';
import type { Session } from '../session.ts';
import { Brightness, Earned } from './meters.tsx';

const POLL_MS = 16;
/** The briefest tap still makes a step that can be seen. */
const LEAST_HOLD_MS = 50;
/** A stick that leans less than this share of its push toward an axis is not pushed that way. */
const LEAN = 0.4;

/** Tells the rules which way is held. It watches the devices only from a press until they are let go. */
function steeringFor(input: Input, session: Session): { press(): void; release(): void } {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let sent = { x: 0, y: 0 };
  function poll(pressed: boolean): void {
    clearTimeout(timer);
    const { x, y } = input.axes().move;
    const sign = (value: number): number =>
      Math.abs(value) > LEAN * Math.hypot(x, y) ? Math.sign(value) : 0;
    const way = { x: sign(x), y: sign(y) };
    if (pressed || way.x !== sent.x || way.y !== sent.y) session.send({ type: 'steer', way });
    sent = way;
    if (way.x !== 0 || way.y !== 0) timer = setTimeout(() => poll(false), pressed ? LEAST_HOLD_MS : POLL_MS);
  }
  return {
    press: () => poll(true),
    release() {
      clearTimeout(timer);
      session.send({ type: 'steer', way: { x: 0, y: 0 } });
    },
  };
}

function promptOf({ reach, chests, room, phase }: QuizView, isFreshDaily: boolean): Message {
  const left = chests.filter(({ opened }) => !opened).length;
  if (phase.kind === 'fading') return { key: 'quiz.prompt.fading' };
  if (typeof reach === 'number') {
    const difficulty = chests[reach]?.difficulty;
    return difficulty
      ? { key: 'quiz.prompt.graded-chest', params: { difficulty: { key: `quiz.difficulty.${difficulty}` } } }
      : { key: 'quiz.prompt.chest' };
  }
  if (left === 0) return { key: reach === 'door' ? 'quiz.prompt.leave' : 'quiz.prompt.unlocked' };
  if (reach === 'door') return { key: 'quiz.prompt.locked', params: { left } };
  if (isFreshDaily) return { key: 'quiz.daily.text' };
  return { key: 'quiz.prompt.chests', params: { left, room: { key: `quiz.room.${room}` } } };
}

interface Props {
  session: Session;
  view: QuizView;
  onPause: () => void;
}

/** Each does what a tap on its chest or on the door would. */
function Destinations({ session, view }: Omit<Props, 'onPause'>): JSX.Element {
  const say = useSay();
  const room = roomNamed(session.table.assets.dungeon, view.room);
  const key = (mark: string, label: string): JSX.Element => (
    <ReaderKey
      key={mark}
      label={label}
      onPress={() => session.send({ type: 'go', to: placeOf(room, mark) })}
    />
  );
  return (
    <>
      {view.chests.map(({ difficulty, opened }, chest) => {
        const number = chest + 1;
        const label = difficulty
          ? say('quiz.reader.graded-chest', { number, difficulty: { key: `quiz.difficulty.${difficulty}` } })
          : say('quiz.reader.chest', { number });
        return !opened && key(chestMark(chest), label);
      })}
      {key(MARKS.door, say('quiz.reader.door'))}
    </>
  );
}

export function RoomScreen({ session, view, onPause }: Props): JSX.Element {
  const { input, picture, hands } = useServices();
  const { device } = useWatched(hands);
  const say = useSay();
  const steering = useMemo(() => steeringFor(input, session), []);
  useLayoutEffect(() => steering.release, []);
  const { chests, reach, stage, stages, misses, phase } = view;
  const opened = chests.filter((chest) => chest.opened).length;
  const isOpen = opened === chests.length;
  const usable = typeof reach === 'number' || (reach === 'door' && isOpen);
  const { run } = session.bookmark();
  const prompt = say(promptOf(view, run.day !== null && run.results.length === 0));

  function onPress({ action }: Press): boolean {
    if (isDirection(action)) steering.press();
    else if (action === 'check') session.send({ type: 'use' });
    else if (action === 'square') session.send({ type: 'seek' });
    else if (action === 'x' || action === 'pause') onPause();
    return true;
  }
  function go({ clientX, clientY }: MouseEvent): void {
    const { zoom } = picture.value;
    const { corner } = session.scene;
    session.send({ type: 'go', to: { x: clientX / zoom - corner.x, y: clientY / zoom - corner.y } });
  }

  const hints: Hint[] = [
    { action: 'move', label: 'quiz.hint.walk' },
    { action: 'square', label: isOpen ? 'quiz.hint.to-door' : 'quiz.hint.to-chest' },
    { action: 'x', label: 'hint.pause' },
  ];
  return (
    <Screen
      name="quiz/room"
      class="quiz-room"
      hints={hints}
      busy={phase.kind !== 'exploring'}
      onPress={onPress}
    >
      <div class="floor" onClick={go} />
      <div class="quiz-hud">
        <div class="panel">
          <h1 aria-live="polite">{say('quiz.room-number', { room: stage + 1, rooms: stages })}</h1>
          <span
            class="meter chests"
            role="img"
            aria-label={say('quiz.chests-opened', { opened, all: chests.length })}
          >
            <Icon name="chest" />
            {say('quiz.share', { part: opened, all: chests.length })}
          </span>
        </div>
        <div class="panel">
          <Brightness art={session.table.assets.art} misses={misses} />
        </div>
      </div>
      <Destinations session={session} view={view} />
      <Earned table={session.table} />
      <div class="quiz-cue" role="status">
        {usable ? (
          <ActionButton action="check" class="parchment usable">
            {device !== 'touch' && (
              <span aria-hidden="true">
                <Cue action="check" />
              </span>
            )}
            {prompt}
          </ActionButton>
        ) : (
          <p class="parchment">{prompt}</p>
        )}
      </div>
    </Screen>
  );
}
