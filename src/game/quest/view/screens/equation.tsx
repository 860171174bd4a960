import type { ComponentChildren, JSX } from 'preact';
import type { Problem } from '../../../maths/problem.ts';
import { useServices } from '../../../ui/services.ts';

/** A problem's prompt, with `children` in the place of its answer. */
export function Equation({
  problem,
  children,
}: {
  problem: Problem;
  children: ComponentChildren;
}): JSX.Element {
  const { text } = useServices();
  return (
    <p class="equation">
      {text.parts(problem.prompt).map((part) => (typeof part === 'string' ? <span>{part}</span> : children))}
    </p>
  );
}

export function Solved({ problem }: { problem: Problem }): JSX.Element {
  return (
    <Equation problem={problem}>
      <span class="answer solved">{problem.answer}</span>
    </Equation>
  );
}
