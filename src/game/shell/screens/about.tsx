import type { JSX } from 'preact';
import { Dialog } from '../../ui/dialog.tsx';
import { useSay } from '../../ui/services.ts';
import { useShell } from '../shell.ts';

export function About({ onBack }: { onBack: () => void }): JSX.Element {
  const { version } = useShell();
  const say = useSay();
  return (
    <Dialog
      name="about"
      class="wide"
      title={say('app.name')}
      choices={[{ label: say('back'), onPress: onBack }]}
      onBack={onBack}
    >
      <p class="words">{say('about.game')}</p>
      <p class="words">{say('about.privacy')}</p>
      <p class="words">{say('about.credits')}</p>
      <p class="words">{say('about.doodles')}</p>
      <p class="words">{say('about.version', { version })}</p>
    </Dialog>
  );
}
