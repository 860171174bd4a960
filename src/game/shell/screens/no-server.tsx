import type { JSX } from 'preact';
import { Dialog } from '../../ui/dialog.tsx';
import { useSay } from '../../ui/services.ts';

/** In the single file, this stands in for whatever needs a server. */
export function NoServer({ onBack }: { onBack: () => void }): JSX.Element {
  const say = useSay();
  return (
    <Dialog
      name="join/no-server"
      title={say('app.name')}
      text={say('one-file.no-server')}
      choices={[{ label: say('back'), onPress: onBack }]}
      onBack={onBack}
    />
  );
}
