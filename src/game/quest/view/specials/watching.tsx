import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Message } from '../../../../text/message.ts';
import { spokenText } from '../../../maths/spoken.ts';
import { Button } from '../../../ui/button.tsx';
import { Glyph, Icon } from '../../../ui/glyph.tsx';
import { FlipKey } from '../../../ui/problem/flip.tsx';
import { ReadAloud } from '../../../ui/problem/read-aloud.tsx';
import { useRich } from '../../../ui/problem/rich.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import type { Phase } from '../../rules/state.ts';
import type { PlayProps } from '../screens/props.ts';

/** A phase of a move in which there is only something to watch. */
export type Watching = Phase & { kind: 'example' | 'cast' | 'lesson' };

export function isWatching(phase: Phase): phase is Watching {
  return phase.kind === 'example' || phase.kind === 'cast' || phase.kind === 'lesson';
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
