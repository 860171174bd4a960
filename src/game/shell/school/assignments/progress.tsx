import type { JSX } from 'preact';
import { useSay } from '../../../ui/services.ts';

/** A bar that fills as an assignment's problems are answered. */
export function Progress({ tries, problems }: { tries: number; problems: number }): JSX.Element {
  const done = Math.min(tries, problems);
  return (
    <span class="progress" style={{ '--done': `${(100 * done) / problems}%` }}>
      {useSay()('title.progress', { tries: done, problems })}
    </span>
  );
}
