import type { JSX } from 'preact';
import type { Assignment } from '../../../../formats/class/assignment.ts';
import { Icon } from '../../../ui/glyph.tsx';
import { useSay } from '../../../ui/services.ts';
import { nameOfWork } from './words.ts';

/** What an assignment asks. */
export function Terms({ assignment }: { assignment: Assignment }): JSX.Element {
  const say = useSay();
  const { title, work, problems, timers } = assignment;
  return (
    <ul class="terms card">
      {title !== '' && (
        <li class="terms-title">
          <bdi>{title}</bdi>
        </li>
      )}
      <li>
        <Icon name={work.kind === 'pack' ? 'bulb' : 'map'} />
        {say(nameOfWork(work))}
      </li>
      <li>
        <Icon name="sword" />
        {say(timers ? 'assignment.length' : 'assignment.length-untimed', { problems })}
      </li>
    </ul>
  );
}
