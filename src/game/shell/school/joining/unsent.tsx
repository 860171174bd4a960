import type { JSX } from 'preact';
import type { Message } from '../../../../text/message.ts';
import { Glyph } from '../../../ui/glyph.tsx';
import type { Enrolled } from '../../../ui/school.ts';
import { useSay, useServices } from '../../../ui/services.ts';
import { useWatched } from '../../../ui/watched.ts';
import { useSchoolText } from './school-text.tsx';
import './unsent.css';

/** Null if the server has everything. */
function unsentWork({ unsent, unsentSaves }: Enrolled): Message | null {
  if (unsent > 0) return { key: 'sync.unsent', params: { count: unsent } };
  return unsentSaves > 0 ? { key: 'sync.unsent-save' } : null;
}

/** For screens from which work could be lost. Their words must have been loaded. */
export function UnsentWarning({ enrolled }: { enrolled: Enrolled }): JSX.Element | null {
  const say = useSay();
  const waiting = !enrolled.removed && unsentWork(enrolled);
  return waiting ? <p class="words unsent-warning">{say(waiting)}</p> : null;
}

function Plate({ enrolled }: { enrolled: Enrolled }): JSX.Element | null {
  const say = useSay();
  if (!useSchoolText().value) return null;
  const waiting = unsentWork(enrolled);
  const state = enrolled.removed
    ? 'removed'
    : enrolled.needsSignIn
      ? 'signed-out'
      : waiting
        ? 'unsent'
        : 'sent';
  return (
    <p class="plate unsent" role="status" data-sync={state}>
      <Glyph name={state === 'sent' ? 'check' : 'up'} class="face" />
      <span>
        {waiting && state !== 'removed' && <span>{say(waiting)}</span>}
        {state !== 'unsent' && <span>{say(`sync.${state}`)}</span>}
      </span>
    </p>
  );
}

/** Says whether the current player's work has reached her server. It shows nothing if she has none. */
export function Unsent(): JSX.Element | null {
  const enrolled = useWatched(useServices().school.enrolled);
  return enrolled?.counted ? <Plate enrolled={enrolled} /> : null;
}
