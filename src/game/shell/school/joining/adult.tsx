import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  ACCOUNTS,
  emailSchema,
  LEAST_PASSWORD_LENGTH,
  MOST_PASSWORD_BYTES,
  passwordSchema,
  usernameSchema,
} from '../../../../formats/api/accounts.ts';
import { call } from '../../../../storage/sync/client.ts';
import { type Entrant, signInAgain } from '../../../../storage/sync/enroll.ts';
import { readEnrollment } from '../../../../storage/sync/enrollment.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { Waiting } from '../../../ui/waiting.tsx';
import { useShell } from '../../shell.ts';
import type { Found } from './find-server.tsx';
import { refusalKey } from './refusals.ts';
import { Typing } from './typing.tsx';

type Field = 'invitation' | 'username' | 'email' | 'password';
const RULES = { invitation: null, username: usernameSchema, email: emailSchema, password: passwordSchema };
const LIMITS = { least: LEAST_PASSWORD_LENGTH, most: MOST_PASSWORD_BYTES };

interface FormProps {
  server: string;
  fields: Field[];
  username?: string;
  /** Gives what went wrong, or null if nothing did. */
  onEntrant: (entrant: Entrant) => Promise<string | null>;
  onBack: () => void;
}

/** Asks for one field after another. With an email among them, it makes an account. */
function AccountForm({ server, fields, username = '', onEntrant, onBack }: FormProps): JSX.Element {
  const say = useSay();
  const [values, setValues] = useState({ invitation: '', username, email: '', password: '' });
  const [step, setStep] = useState(0);
  const field = fields[step] ?? 'password';
  const isNew = fields.includes('email');

  async function accept(text: string): Promise<string | null> {
    const given = { ...values, [field]: field === 'password' ? text : text.trim() };
    if (isNew && RULES[field]?.safeParse(given[field]).success === false)
      return say(`adult.bad-${field}`, LIMITS);
    if (field !== 'password') {
      setValues(given);
      setStep(step + 1);
      return null;
    }
    // The token stays on a device that children may share, so it must not reach her classes.
    const login = { username: given.username, password: given.password, play: true };
    const reply = isNew
      ? await call({ server }, ACCOUNTS.register, {
          body: { ...login, email: given.email, invitation: given.invitation || undefined },
        })
      : await call({ server }, ACCOUNTS.login, { body: login });
    if (!reply.ok) return say(refusalKey(reply.error, 'adult'));
    return onEntrant({ server, signedIn: reply.value, pictures: null });
  }
  return (
    <Typing
      key={field}
      name="join/account"
      label={say(`adult.${field}`)}
      prompt={isNew ? say(`adult.new-${field}`, LIMITS) : say('adult.play-only')}
      from={values[field]}
      secret={field === 'password'}
      onDone={accept}
      onBack={step > 0 ? () => setStep(step - 1) : onBack}
    />
  );
}

/** Signs a grown-up in, or makes an account, so that her own play is synced. */
export function AdultSignIn({
  found,
  ...props
}: { found: Found } & Pick<FormProps, 'onEntrant' | 'onBack'>): JSX.Element {
  const say = useSay();
  const [fields, setFields] = useState<Field[] | null>(null);
  if (fields)
    return <AccountForm {...props} server={found.server} fields={fields} onBack={() => setFields(null)} />;

  const first: Field[] = found.registration === 'open' ? [] : ['invitation'];
  const ways = [
    { label: say('adult.sign-in'), onPress: () => setFields(['username', 'password']) },
    { label: say('adult.register'), onPress: () => setFields([...first, 'username', 'email', 'password']) },
  ];
  return (
    <Dialog
      name="join/adult"
      title={say('join.adult')}
      text={say(found.adultsMaySignIn ? 'adult.text' : 'join.refused.needs-https')}
      choices={[...(found.adultsMaySignIn ? ways : []), { label: say('back'), onPress: props.onBack }]}
      onBack={props.onBack}
    />
  );
}

interface AgainProps {
  player: string;
  onDone: () => void;
  onSkip: () => void;
  onBack: () => void;
}

/** For a grown-up whose token is spent. */
export function SignInAgain({ player, onDone, onSkip, onBack }: AgainProps): JSX.Element {
  const { database } = useServices().store;
  const { school } = useShell();
  const say = useSay();
  const loading = useLoaded(() => database.read((tables) => readEnrollment(tables, player)));
  const [isWilling, setWilling] = useState(false);
  if (!loading.value) return <Waiting loading={loading} onBack={onBack} />;
  const { server, account, name } = loading.value;

  async function resume(entrant: Entrant): Promise<string | null> {
    if (entrant.signedIn.id !== account) return say('adult.someone-else');
    await database.write((tables) => signInAgain(tables, player, entrant));
    await school.refresh();
    onDone();
    return null;
  }
  if (isWilling)
    return (
      <AccountForm
        server={server}
        fields={['username', 'password']}
        username={name}
        onEntrant={resume}
        onBack={() => setWilling(false)}
      />
    );
  return (
    <Dialog
      name="school/signed-out"
      title={say('adult.signed-out')}
      text={say('adult.signed-out-text')}
      choices={[
        { label: say('adult.sign-in'), onPress: () => setWilling(true) },
        { label: say('gate.later'), onPress: onSkip },
      ]}
      onBack={onBack}
    />
  );
}
