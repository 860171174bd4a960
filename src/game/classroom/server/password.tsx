import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LEAST_PASSWORD_LENGTH, passwordSchema } from '../../../formats/api/accounts.ts';
import type { Message } from '../../../text/message.ts';
import { useSay } from '../../ui/services.ts';
import { TextField } from '../widgets/index.ts';

interface Typed {
  password: string;
  again: string;
}

const RULE = { key: 'class.server.password-rule', params: { least: LEAST_PASSWORD_LENGTH } };
const BLANK = { password: '', again: '' };

export function passwordFault({ password, again }: Typed): Message | null {
  if (password.length < LEAST_PASSWORD_LENGTH) return RULE;
  if (!passwordSchema.safeParse(password).success) return { key: 'class.server.password-long' };
  return password === again ? null : { key: 'class.server.password-differs' };
}

/** A new password is typed twice, since no email can bring back a mistyped one. */
export function useNewPassword(): { typed: Typed; fields: JSX.Element; clear: () => void } {
  const say = useSay();
  const [typed, setTyped] = useState(BLANK);
  const secret = (part: keyof Typed) =>
    ({
      type: 'password',
      autocomplete: 'new-password',
      required: true,
      value: typed[part],
      onValue: (text: string) => setTyped((before) => ({ ...before, [part]: text })),
    }) as const;
  const fields = (
    <>
      <TextField label={say('class.server.new-password')} hint={say(RULE)} {...secret('password')} />
      <TextField label={say('class.server.password-again')} {...secret('again')} />
    </>
  );
  return { typed, fields, clear: () => setTyped(BLANK) };
}
