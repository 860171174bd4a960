import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ACCOUNTS, type SignedIn } from '../../../formats/api/accounts.ts';
import { useSay, useServices } from '../../ui/services.ts';
import { monthAndDay } from '../dates.ts';
import { refusal, type Outcome } from '../source.ts';
import { Button, Card, Form, TextField, useTask } from '../widgets/index.ts';
import { passwordFault, useNewPassword } from './password.tsx';
import type { Visit } from './visit.ts';

export function ChangePassword({ visit }: { visit: Visit }): JSX.Element {
  const say = useSay();
  const [current, setCurrent] = useState('');
  const { typed, fields, clear } = useNewPassword();
  const task = useTask();

  async function change(): Outcome<SignedIn> {
    const error = passwordFault(typed);
    if (error) return { ok: false, error };
    const body = { password: typed.password, current_password: current };
    const reply = await visit.ask(ACCOUNTS.editProfile, { body });
    const isMistyped = !reply.ok && reply.error.key === 'class.refusal.wrong-password';
    return isMistyped ? refusal('class.server.wrong-current') : reply;
  }

  const submit = (): void =>
    task.run(change, (signedIn) => {
      visit.enter(signedIn);
      setCurrent('');
      clear();
      return { key: 'class.server.password-changed' };
    });

  return (
    <Card title={say('class.server.account')}>
      <details class="class-stack">
        <summary>{say('class.server.change-password')}</summary>
        <Form onSubmit={submit}>
          <TextField
            label={say('class.server.current-password')}
            type="password"
            value={current}
            onValue={setCurrent}
            autocomplete="current-password"
            required
          />
          {fields}
          <Button>{say('class.server.save-password')}</Button>
          {task.notice}
        </Form>
      </details>
    </Card>
  );
}

export function Invite({ visit }: { visit: Visit }): JSX.Element {
  const say = useSay();
  const { locale } = useServices();
  const [made, setMade] = useState<{ invitation: string; expires: number } | null>(null);
  const task = useTask();
  return (
    <Card title={say('class.server.invite')}>
      <p>{say('class.server.invite-text')}</p>
      <Button onPress={() => task.run(() => visit.ask(ACCOUNTS.invite, {}), setMade)}>
        {say('class.server.invite-go')}
      </Button>
      {task.notice}
      <div role="status">
        {made && <p class="class-code">{made.invitation}</p>}
        {made && (
          <p class="class-quiet">
            {say('class.server.invite-until', { day: monthAndDay(made.expires, locale) })}
          </p>
        )}
      </div>
    </Card>
  );
}
