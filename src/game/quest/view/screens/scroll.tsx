import type { JSX } from 'preact';
import { Glyph } from '../../../ui/glyph.tsx';
import type { Answering } from '../../../ui/problem/answering.ts';
import { isBare } from '../../../ui/problem/layout.ts';
import { verdictOf } from '../../../ui/problem/lesson.tsx';
import { Equation, SolvedEquation } from '../../../ui/problem/problem-card.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import type { PlayProps } from './props.ts';

/** What the scroll shows in a battle: a short equation, how an answer went, or else the message line. */
export function Scroll({
  shown,
  answering,
}: Pick<PlayProps, 'shown'> & { answering: Answering | null }): JSX.Element {
  const { text } = useServices();
  const say = useSay();
  const { phase } = shown.view;
  if (answering) return <Equation answering={answering} />;
  if (phase.kind === 'strike' && phase.attack === 'basic' && isBare(phase.problem, text))
    return <SolvedEquation problem={phase.problem} />;
  if (phase.kind === 'strike') return <p class="message">{say('battle.solved', { damage: phase.damage })}</p>;
  if (phase.kind !== 'struck') return <p class="message">{say(shown.news ?? 'battle.your-turn')}</p>;
  // A long answer would not fit here. The lesson, which comes next, repeats it.
  const isShort = phase.timedOut || phase.problem.entry.kind === 'number';
  return (
    <p class="verdict">
      <Glyph name="x" class="face" />
      {say(isShort ? verdictOf(phase) : 'answering.not-quite')}
    </p>
  );
}
