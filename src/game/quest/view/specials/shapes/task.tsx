import type { ComponentChildren, JSX } from 'preact';
import type { Message } from '../../../../../text/message.ts';
import type { Problem } from '../../../../maths/problem.ts';
import { spokenText } from '../../../../maths/spoken.ts';
import { FlipKey } from '../../../../ui/problem/flip.tsx';
import { ReadAloud } from '../../../../ui/problem/read-aloud.tsx';
import { useRich } from '../../../../ui/problem/rich.tsx';
import { useServices } from '../../../../ui/services.ts';

interface Props {
  problem: Problem;
  /** Set while the child is answering: her hint, why a press was refused, or null for neither. */
  note?: Message | null;
  children?: ComponentChildren;
}

/** What is to be built, on parchment. The children go at its end. */
export function Task({ problem: { prompt }, note, children }: Props): JSX.Element {
  const { text } = useServices();
  const isAsked = note !== undefined;
  const rich = useRich(isAsked);
  const spoken = [prompt, ...(note ? [note] : [])].map((line) => spokenText(line, text));
  return (
    <div class="card shape-task">
      {isAsked && <ReadAloud sentences={spoken} news={spoken.slice(-1)} />}
      {isAsked && <FlipKey />}
      <div class="task-words">
        <p class="task">{rich(prompt)}</p>
        <p class="task-note" role="status">
          {note && rich(note)}
        </p>
      </div>
      {children}
    </div>
  );
}
