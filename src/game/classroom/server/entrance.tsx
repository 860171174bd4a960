import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ACCOUNTS, emailSchema, type SignedIn, usernameSchema } from '../../../formats/api/accounts.ts';
import { isOneFile } from '../../../storage/embedded.ts';
import { isFromOurServer } from '../../ui/served.ts';
import { useSay } from '../../ui/services.ts';
import { Frame } from '../frame.tsx';
import { linkTo } from '../places.ts';
import { refusal, type Outcome } from '../source.ts';
import { Button, Card, Form, Notice, TextField, useTask } from '../widgets/index.ts';
import { passwordFault, useNewPassword } from './password.tsx';
import type { Server, Visit } from './visit.ts';

function SignIn({ visit }: { visit: Visit }): JSX.Element {
  const say = useSay();
  const [username, setUsername] = useState('');
  const [password, setPassword] = useState('');
  const task = useTask();
  const signIn = (): void =>
    task.run(() => visit.ask(ACCOUNTS.login, { body: { username, password } }), visit.enter);
  return (
    <Card title={say('class.server.sign-in')}>
      <Form onSubmit={signIn}>
        <TextField
          label={say('class.server.username')}
          value={username}
          onValue={setUsername}
          autocomplete="username"
          required
          data-default
        />
        <TextField
          label={say('class.server.password')}
          type="password"
          value={password}
          onValue={setPassword}
          autocomplete="current-password"
          required
        />
        <Button kind="main">{say('class.server.sign-in')}</Button>
        {task.notice}
      </Form>
      <details>
        <summary>{say('class.server.forgot')}</summary>
        <p>{say('class.server.forgot-text')}</p>
      </details>
    </Card>
  );
}

function Register({ visit, server }: { visit: Visit; server: Server }): JSX.Element {
  const say = useSay();
  const [username, setUsername] = useState('');
  const [email, setEmail] = useState('');
  const [invitation, setInvitation] = useState('');
  const { typed, fields } = useNewPassword();
  const task = useTask();
  const byInvitation = server.registration === 'invitation';

  async function register(): Outcome<SignedIn> {
    if (!usernameSchema.safeParse(username).success) return refusal('class.server.username-rule');
    if (!emailSchema.safeParse(email).success) return refusal('class.server.bad-email');
    const error = passwordFault(typed);
    if (error) return { ok: false, error };
    const body = {
      username,
      email,
      password: typed.password,
      ...(byInvitation && { invitation: invitation.trim() }),
    };
    return visit.ask(ACCOUNTS.register, { body });
  }

  return (
    <Card title={say('class.server.register')}>
      <Form onSubmit={() => task.run(register, visit.enter)}>
        {byInvitation && (
          <TextField
            label={say('class.server.invitation')}
            hint={say('class.server.invitation-hint')}
            value={invitation}
            onValue={setInvitation}
            required
          />
        )}
        <TextField
          label={say('class.server.new-username')}
          hint={say('class.server.username-rule')}
          value={username}
          onValue={setUsername}
          autocomplete="username"
          required
        />
        <TextField
          label={say('class.server.email')}
          type="email"
          value={email}
          onValue={setEmail}
          autocomplete="email"
          required
        />
        {fields}
        <Button>{say('class.server.create')}</Button>
        {task.notice}
      </Form>
    </Card>
  );
}

function NameServer({ visit }: { visit: Visit }): JSX.Element {
  const say = useSay();
  const [address, setAddress] = useState('');
  const task = useTask();
  return (
    <div class="class-columns">
      <Card title={say('class.server.name')}>
        <Form onSubmit={() => task.run(() => visit.name(address))}>
          <TextField
            label={say('class.server.address')}
            hint={say('class.server.address-hint')}
            value={address}
            onValue={setAddress}
            inputMode="url"
            autocomplete="url"
            required
          />
          <Button kind="main">{say('class.server.connect')}</Button>
          {task.notice}
        </Form>
      </Card>
      <Card title={say('class.server.none')}>
        <p>{say('class.server.none-text')}</p>
        <a class="class-button" href={linkTo('device')}>
          {say('class.home.device-go')}
        </a>
        <p class="class-quiet">{say('class.server.none-run')}</p>
      </Card>
    </div>
  );
}

/** All that comes before a teacher is signed in. */
export function Entrance({ visit }: { visit: Visit }): JSX.Element {
  const say = useSay();
  const { server, ending } = visit;
  const title = say('class.home.server');
  if (server === undefined) {
    return (
      <Frame name="waiting" title={title}>
        <p class="class-quiet">{say('class.loading')}</p>
      </Frame>
    );
  }
  if (!server && isFromOurServer()) {
    return (
      <Frame name="away" title={title}>
        <div class="class-row">
          <Notice kind="bad">{say('class.refusal.unreachable')}</Notice>
          <Button onPress={visit.turnHome}>{say('class.retry')}</Button>
        </div>
      </Frame>
    );
  }
  if (isOneFile()) {
    return (
      <Frame name="away" title={title}>
        <Notice>{say('one-file.no-class-server')}</Notice>
      </Frame>
    );
  }
  if (!server) {
    return (
      <Frame name="name-server" title={title}>
        <NameServer visit={visit} />
      </Frame>
    );
  }
  return (
    <Frame name="sign-in" title={title}>
      <div class="class-row">
        <p>{say('class.server.at', { address: server.origin })}</p>
        {server.origin !== location.origin && (
          <Button small onPress={visit.turnHome}>
            {say('class.server.another')}
          </Button>
        )}
      </div>
      {ending && <Notice>{say(ending)}</Notice>}
      {server.adultsMaySignIn ? (
        <div class="class-columns">
          <SignIn visit={visit} />
          <Register visit={visit} server={server} />
        </div>
      ) : (
        <Notice kind="bad">{say('class.refusal.needs-https')}</Notice>
      )}
    </Frame>
  );
}
