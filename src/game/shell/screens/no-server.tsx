import type { JSX } from 'preact';
import { DeadEnd } from '../../ui/dead-end.tsx';
import { useSay } from '../../ui/services.ts';

/** In the single file, this stands in for whatever needs a server. */
export function NoServer({ onBack }: { onBack: () => void }): JSX.Element {
  const say = useSay();
  return (
    <DeadEnd name="join/no-server" title={say('app.name')} text={say('one-file.no-server')} onBack={onBack} />
  );
}
