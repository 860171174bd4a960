import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CODE_LENGTH, CODE_LETTERS, readRoomCode } from '../../../../formats/party/relay.ts';
import { useSay, useServices } from '../../../ui/services.ts';
import { Question } from './question.tsx';

interface Props {
  /** What the address held in place of a code, if anything. */
  from: string | null;
  onCode: (code: string) => void;
  onBack: () => void;
}

export function CodeForm({ from, onCode, onBack }: Props): JSX.Element {
  const { sound } = useServices();
  const say = useSay();
  const [typed, setTyped] = useState(from ?? '');
  const [amiss, setAmiss] = useState(Boolean(from));

  function edit(next: string): void {
    setTyped(next);
    setAmiss(false);
  }
  function send(): void {
    // A Chinese or Japanese keyboard may give letters in their wide forms.
    const code = readRoomCode(typed.normalize('NFKC'));
    sound.play(code ? 'select' : 'refuse');
    if (code) onCode(code);
    else setAmiss(true);
  }
  return (
    <Question
      name="party/phone/code"
      title={say('party.phone.code.title')}
      label={say('party.phone.code.field')}
      capitals="characters"
      letters={CODE_LETTERS}
      value={typed}
      note={say(amiss ? 'party.phone.code.amiss' : 'party.phone.code.ask', { length: CODE_LENGTH })}
      amiss={amiss}
      onEdit={edit}
      onAdd={(letter) => edit((typed + letter).slice(0, CODE_LENGTH))}
      onSend={send}
      onBack={onBack}
    />
  );
}
