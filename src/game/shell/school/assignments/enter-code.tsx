import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type CodeError, type Handout, readLink } from '../../../../formats/class/assignment-code.ts';
import { CODE_SIGNS } from '../../../../formats/class/assignment-tables.ts';
import { useSay, useServices } from '../../../ui/services.ts';
import { Speller } from '../../../ui/speller.tsx';

/** Room for a whole link to be pasted. */
const LONGEST_ENTRY = 2000;

export function EnterCode({
  onRead,
  onBack,
}: {
  onRead: (handout: Handout) => void;
  onBack: () => void;
}): JSX.Element {
  const { sound } = useServices();
  const say = useSay();
  const [{ typed, error }, setEntry] = useState<{ typed: string; error?: CodeError }>({ typed: '' });
  const edit = (text: string): void => setEntry({ typed: text.slice(0, LONGEST_ENTRY) });
  function finish(): void {
    const handout = readLink(typed);
    if (handout.ok) return onRead(handout.value);
    sound.play('refuse');
    setEntry({ typed, error: handout.error });
  }
  return (
    <Speller
      name="assignment/code"
      class="assignment-code"
      title={say('assignment.code')}
      label={say('assignment.code')}
      letters={CODE_SIGNS}
      value={typed}
      note={say(error ? `assignment.code.${error}` : 'assignment.code.text')}
      onEdit={edit}
      onAdd={(sign) => edit(typed + sign)}
      onFinish={finish}
      onBack={onBack}
    >
      {null}
    </Speller>
  );
}
