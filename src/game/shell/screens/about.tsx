import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { Page } from '../../ui/dialog.tsx';
import { Fetched } from '../../ui/fetched.tsx';
import { useSay } from '../../ui/services.ts';
import { useShell } from '../shell.ts';

export function About({ onBack }: { onBack: () => void }): JSX.Element {
  const { version } = useShell();
  const say = useSay();
  const [reading, setReading] = useState(false);
  const close = (): void => setReading(false);
  if (reading) {
    return (
      <Fetched load={() => import('./credits.tsx')} onBack={close}>
        {({ Credits }) => <Credits onBack={close} />}
      </Fetched>
    );
  }
  return (
    <Page name="about" class="wide" title={say('app.name')} onBack={onBack}>
      <p class="words">{say('about.game')}</p>
      <p class="words">{say('about.privacy')}</p>
      <p class="words">{say('about.thanks')}</p>
      <p class="words">{say('about.drawings')}</p>
      <p class="words">{say('about.version', { version })}</p>
      <div class="row">
        <Button first onPress={onBack}>
          {say('back')}
        </Button>
        <Button onPress={() => setReading(true)}>{say('about.all-credits')}</Button>
      </div>
    </Page>
  );
}
