import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useSay, useServices } from '../../ui/services.ts';
import { monthAndDay } from '../dates.ts';
import { Fetching, useFetched } from '../fetched.tsx';
import { Frame } from '../frame.tsx';
import { Button, Card, Confirm, Form, Notice, TextField, useTask } from '../widgets/index.ts';
import { ERASE_AFTER_DAYS, type Lock } from './lock.ts';
import { NewPin, PIN_FIELD } from './new-pin.tsx';

interface ForgottenProps {
  lock: Lock;
  eraseFrom: number | null;
  onRecovered: () => void;
  onChanged: () => void;
}

function Forgotten({ lock, eraseFrom, onRecovered, onChanged }: ForgottenProps): JSX.Element {
  const say = useSay();
  const [code, setCode] = useState('');
  const recovery = useTask();
  const erasure = useTask();
  return (
    <details class="class-stack">
      <summary>{say('class.pin.forgot')}</summary>
      <Form onSubmit={() => recovery.run(() => lock.open('recovery', code), onRecovered)}>
        <TextField
          label={say('class.pin.recovery')}
          hint={say('class.pin.recovery-hint')}
          value={code}
          onValue={setCode}
          required
        />
        <Button>{say('class.pin.recover')}</Button>
        {recovery.notice}
      </Form>
      <p>{say('class.pin.erase-text', { days: ERASE_AFTER_DAYS })}</p>
      {eraseFrom === null && (
        <Button onPress={() => erasure.run(lock.askToErase, onChanged)}>{say('class.pin.erase-ask')}</Button>
      )}
      {eraseFrom !== null && eraseFrom <= Date.now() && (
        <Confirm
          action={say('class.pin.erase')}
          question={say('class.pin.erase-question')}
          yes={say('class.pin.erase-yes')}
          onConfirm={() => erasure.run(lock.erase, onChanged)}
        />
      )}
      {erasure.notice}
    </details>
  );
}

interface Props {
  lock: Lock;
  onOpened: (how: { stoppedErasure: boolean }) => void;
}

/** Stands in front of the classes on this device. */
export function PinGate({ lock, onOpened }: Props): JSX.Element {
  const say = useSay();
  const { locale } = useServices();
  const fetched = useFetched(async () => ({ ok: true, value: await lock.state() }));
  const [pin, setPin] = useState('');
  const [recovered, setRecovered] = useState(false);
  const task = useTask();
  const state = fetched.value;
  const title = say('class.home.device');

  function unlock(): void {
    task.run(() => lock.open('pin', pin), onOpened);
    setPin('');
  }

  if (state?.kind === 'none' || recovered) {
    return (
      <Frame name="new-pin" title={title}>
        <Card title={say('class.pin.choose')} class="is-narrow">
          <p>{say('class.pin.why')}</p>
          <NewPin lock={lock} replacing={recovered} onDone={() => onOpened({ stoppedErasure: false })} />
        </Card>
      </Frame>
    );
  }
  if (state?.kind !== 'set') {
    return (
      <Frame name="waiting" title={title}>
        {state ? <Notice kind="bad">{say('class.pin.unreadable')}</Notice> : <Fetching of={fetched} />}
      </Frame>
    );
  }
  const { eraseFrom } = state;
  return (
    <Frame name="pin" title={title}>
      <Card title={say('class.pin.locked')} class="is-narrow">
        {eraseFrom !== null && (
          <Notice kind="bad">
            {say('class.pin.erase-waiting', { day: monthAndDay(eraseFrom, locale) })}
          </Notice>
        )}
        <Form onSubmit={unlock}>
          <TextField
            label={say('class.pin.label')}
            value={pin}
            onValue={setPin}
            {...PIN_FIELD}
            data-default
          />
          <Button kind="main">{say('class.pin.unlock')}</Button>
          {task.notice}
        </Form>
        <Forgotten
          lock={lock}
          eraseFrom={eraseFrom}
          onRecovered={() => setRecovered(true)}
          onChanged={fetched.refresh}
        />
      </Card>
    </Frame>
  );
}
