import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../../../ui/button.tsx';
import { useSay } from '../../../ui/services.ts';
import { Speller } from '../../../ui/speller.tsx';
import './joining.css';

/** Addresses, emails and passwords are spelled with these in any language. Each set fills three rows. */
const KEY_SETS = [
  'abcdefghijklmnopqrstuvwxyz.@-_:/',
  'ABCDEFGHIJKLMNOPQRSTUVWXYZ"\'`\\|/',
  '1234567890!#$%&*+=?^~,;()[]{}<>.',
];
const LONGEST = 200;

interface Props {
  /** The screen's. */
  name: string;
  label: string;
  prompt: string;
  from?: string;
  secret?: boolean;
  /** Whether to begin with the digits. */
  numeric?: boolean;
  /** Gives what was wrong with the text, or null if nothing was. */
  onDone: (text: string) => string | null | Promise<string | null>;
  onBack: () => void;
}

/** Asks a grown-up for one line of text, which a gamepad can spell too. */
export function Typing({
  name,
  label,
  prompt,
  from = '',
  secret = false,
  numeric,
  onDone,
  onBack,
}: Props): JSX.Element {
  const say = useSay();
  const [text, setText] = useState(from);
  const [keySet, setKeySet] = useState(numeric ? KEY_SETS.length - 1 : 0);
  const [problem, setProblem] = useState<string | null>(null);
  const [trying, setTrying] = useState(false);
  useLayoutEffect(() => {
    const field = document.querySelector('.join-typing .name-field');
    field?.setAttribute('type', secret ? 'password' : 'text');
    field?.setAttribute('autocapitalize', 'off');
  });

  function edit(next: string): void {
    setText(next.length > LONGEST ? text : next);
    setProblem(next.length > LONGEST ? say('name.too-long', { most: LONGEST }) : null);
  }
  async function finish(): Promise<void> {
    if (trying) return;
    setTrying(true);
    setProblem(text === '' ? say('name.empty') : await onDone(text));
    setTrying(false);
  }
  return (
    <Speller
      name={name}
      class="join-typing"
      title={label}
      label={label}
      letters={KEY_SETS[keySet] ?? ''}
      value={text}
      note={trying ? say('join.checking') : (problem ?? prompt)}
      onEdit={edit}
      onAdd={(letter) => edit(text + letter)}
      onFinish={() => void finish()}
      onBack={onBack}
    >
      <Button class="blue" onPress={() => setKeySet((keySet + 1) % KEY_SETS.length)}>
        {say('join.more-keys')}
      </Button>
    </Speller>
  );
}
