import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useSay } from '../../ui/services.ts';
import { refusal } from '../source.ts';
import { Button, Form, PrintButton, TextField, useTask } from '../widgets/index.ts';
import type { Lock } from './lock.ts';

/** A browser must not offer to remember the PIN on a device that children share. */
export const PIN_FIELD = {
  type: 'password',
  autocomplete: 'one-time-code',
  inputMode: 'numeric',
  required: true,
} as const;

interface Props {
  lock: Lock;
  replacing: boolean;
  onDone: () => void;
}

/** Asks for a PIN twice, and then shows its recovery code, this once. */
export function NewPin({ lock, replacing, onDone }: Props): JSX.Element {
  const say = useSay();
  const [pin, setPin] = useState('');
  const [again, setAgain] = useState('');
  const [code, setCode] = useState<string | null>(null);
  const task = useTask();
  const save = (): void =>
    task.run(async () => (pin === again ? lock.set(pin, replacing) : refusal('class.pin.differ')), setCode);

  if (code) {
    return (
      <div class="class-stack">
        <p id="recovery-text">{say('class.pin.recovery-text')}</p>
        <p class="class-code" tabIndex={-1} aria-describedby="recovery-text" ref={(shown) => shown?.focus()}>
          {code}
        </p>
        <div class="class-row">
          <Button kind="main" onPress={onDone}>
            {say('class.pin.recovery-kept')}
          </Button>
          <PrintButton />
        </div>
      </div>
    );
  }

  return (
    <Form onSubmit={save}>
      <TextField
        label={say('class.pin.new')}
        hint={say('class.pin.bad')}
        value={pin}
        onValue={setPin}
        {...PIN_FIELD}
      />
      <TextField label={say('class.pin.again')} value={again} onValue={setAgain} {...PIN_FIELD} />
      <Button kind="main">{say('class.pin.save')}</Button>
      {task.notice}
    </Form>
  );
}
