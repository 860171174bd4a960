import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Ink } from '../../../../formats/party/ink.ts';
import { Confetti } from '../../../ui/confetti.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import { useWatched } from '../../../ui/watched.ts';
import { BLANK } from '../../rules/ink.ts';
import { Easel } from '../easel/easel.tsx';
import { useEasel } from '../easel/use-easel.ts';
import { useSight } from '../easel/use-sight.ts';
import { useCurtain } from '../parts/backdrop.tsx';
import { Bubble, RobotSays } from '../parts/robot-says.tsx';
import { promptOf } from '../terms.ts';
import { Scene } from './scene.tsx';
import type { Playing } from './session.ts';
import { TurnBar } from './turn-bar.tsx';
import { useMurmured } from './words.ts';

/** The player draws, and the robot says what it sees. */
export function DrawTurn(playing: Playing): JSX.Element {
  useCurtain();
  const { session, view, onPause } = playing;
  const { phase, turn } = view;
  const say = useSay();
  const drawing = useWatched(session.sheets)[turn.sheet] ?? BLANK;
  const sight = useSight(session.minds, drawing, turn.word);
  const over = phase !== 'turn';

  function onInk(ink: Ink): void {
    // Time is added for drawing with buttons, and not for having pressed one to start.
    if (!turn.extended && ink.kind === 'more' && easel.hand.grip.value === 'down')
      session.send({ kind: 'extend' });
    session.ink(ink);
  }
  const easel = useEasel({ drawing, onInk, locked: over || sight.right });
  useLayoutEffect(() => {
    if (sight.right) session.send({ kind: 'seen', sheet: turn.sheet });
  }, [sight.right]);
  const [seen] = sight.words;
  useMurmured(seen ? say('party.table.is-it', { word: say(`party.word.${seen}`) }) : null);
  // The screen is drawn again for each new point of ink, which changes neither of these.
  const prompt = say('party.table.draw', { word: promptOf(say, turn.word) });
  const bar = useMemo(() => <TurnBar {...playing}>{prompt}</TurnBar>, [view, prompt]);
  const blank = drawing.length === 0;
  const { width, height } = useWatched(useServices().picture);
  const whole = width > height;
  const robot = useMemo(() => <RobotSays sight={sight} blank={blank} whole={whole} />, [sight, blank, whole]);

  return (
    <Scene
      name="party/table/draw"
      class="table-turn table-draw"
      busy={over}
      hints={easel.hints}
      onPress={easel.onPress}
      onPause={onPause}
    >
      {bar}
      <div class="table-stage">
        <Easel easel={easel} resting={null} />
        <div class="table-side party-beside">
          {over && turn.took === null ? (
            <Bubble mood="puzzled" whole={whole}>
              {say('party.table.stumped')}
            </Bubble>
          ) : (
            robot
          )}
        </div>
      </div>
      {turn.took !== null && <Confetti />}
    </Scene>
  );
}
