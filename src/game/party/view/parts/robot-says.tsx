import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useSay } from '../../../ui/services.ts';
import type { Sight } from '../../ai/sight.ts';
import { type Mood, Robot } from './robot.tsx';

/** A line stays up for long enough to be read, however fast the guesses change. */
const LINE_MS = 1600;

/** What the robot may think of a sheet, with its face and how many ways the catalogue has of saying so. */
const THOUGHTS = {
  blank: { mood: 'idle', lines: 3 },
  stumped: { mood: 'puzzled', lines: 3 },
  guess: { mood: 'thinking', lines: 8 },
  right: { mood: 'happy', lines: 4 },
} as const;

interface Remark {
  thought: keyof typeof THOUGHTS;
  word: string | null;
}

function remarkOn({ words: [word], right }: Sight, blank: boolean): Remark {
  if (blank) return { thought: 'blank', word: null };
  if (word === undefined) return { thought: 'stumped', word: null };
  return { thought: right ? 'right' : 'guess', word };
}

interface Speaker {
  /** There is room for all of the robot, and not just its head. */
  whole?: boolean;
}

export function Bubble({
  mood,
  whole = false,
  children,
}: Speaker & { mood: Mood; children: ComponentChildren }): JSX.Element {
  return (
    <div class="party-says" data-mood={mood}>
      <Robot mood={mood} bust={!whole} />
      <p class="party-bubble" role="status">
        {children}
      </p>
    </div>
  );
}

/** The robot, saying what it makes of a drawing. */
export function RobotSays({
  sight,
  blank,
  whole = false,
}: Speaker & { sight: Sight; blank: boolean }): JSX.Element {
  const say = useSay();
  const wanted = remarkOn(sight, blank);
  const [shown, setShown] = useState({ ...wanted, turn: 0 });
  const shownAt = useRef(-Infinity);
  useLayoutEffect(() => {
    if (wanted.thought === shown.thought && wanted.word === shown.word) return undefined;
    function speak(): void {
      shownAt.current = performance.now();
      setShown({ ...wanted, turn: shown.turn + 1 });
    }
    // A win cannot wait, and a guess at a sheet that has been wiped would make no sense.
    const urgent = wanted.thought === 'right' || wanted.thought === 'blank';
    const wait = urgent ? 0 : shownAt.current + LINE_MS - performance.now();
    if (wait <= 0) return speak();
    const timer = setTimeout(speak, wait);
    return () => clearTimeout(timer);
  }, [wanted.thought, wanted.word]);

  const { thought, word, turn } = shown;
  const { mood, lines } = THOUGHTS[thought];
  const params = word === null ? undefined : { word: say(`party.word.${word}`) };
  return (
    <Bubble mood={mood} whole={whole}>
      {say(`party.robot.${thought}.${turn % lines}`, params)}
    </Bubble>
  );
}
