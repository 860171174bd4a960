import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type * as z from 'zod/mini';
import { ACCOUNTS } from '../../../../formats/api/accounts.ts';
import { call } from '../../../../storage/sync/client.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { Reading } from '../../../ui/fetched.tsx';
import { useSay } from '../../../ui/services.ts';
import { secureOrigin } from './server-address.ts';
import { Typing } from './typing.tsx';

export type Found = z.output<typeof ACCOUNTS.health.reply> & { server: string };

type Step = 'looking' | 'asking' | 'none' | 'silent' | 'typing';

/** Looks for a server where the app came from. Any other is contacted only when the player says so. */
export function FindServer({
  onFound,
  onBack,
}: {
  onFound: (found: Found) => void;
  onBack: () => void;
}): JSX.Element {
  const say = useSay();
  const [step, setStep] = useState<Step>('looking');
  const named = secureOrigin(new URLSearchParams(location.search).get('server') ?? '');

  async function reach(server: string): Promise<boolean> {
    const health = await call({ server }, ACCOUNTS.health, {});
    if (health.ok) onFound({ ...health.value, server });
    return health.ok;
  }
  async function look(server: string, otherwise: Step): Promise<void> {
    setStep('looking');
    if (!(await reach(server))) setStep(otherwise);
  }
  async function tryTyped(address: string): Promise<string | null> {
    const server = secureOrigin(address);
    if (!server) return say('server.not-secure');
    return (await reach(server)) ? null : say('server.not-there');
  }
  const lookHere = (): void => void look(location.origin, named ? 'asking' : 'none');
  useLayoutEffect(lookHere, []);

  if (step === 'looking') return <Reading onBack={onBack} />;
  if (step === 'typing')
    return (
      <Typing
        name="join/address"
        label={say('server.address')}
        prompt={say('server.address-prompt')}
        onDone={tryTyped}
        onBack={() => setStep('none')}
      />
    );
  if (step === 'asking' && named) {
    const choices = [
      { label: say('server.no'), onPress: onBack },
      { label: say('server.yes'), onPress: () => void look(named, 'silent') },
    ];
    const text = say('server.ask', { host: new URL(named).host });
    return (
      <Dialog name="join/ask" title={say('server.ask-title')} text={text} choices={choices} onBack={onBack} />
    );
  }
  return (
    <Dialog
      name="join/no-server"
      class="wide"
      title={say('server.none-title')}
      text={say(step === 'silent' ? 'server.not-there' : 'server.none')}
      choices={[
        { label: say('back'), onPress: onBack },
        { label: say('loading.retry'), onPress: lookHere },
        { label: say('server.type'), onPress: () => setStep('typing') },
      ]}
      onBack={onBack}
    />
  );
}
