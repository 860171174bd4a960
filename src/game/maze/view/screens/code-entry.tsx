import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../ui/button.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import { Speller } from '../../../ui/speller.tsx';
import { CODE_CHARACTERS, CODE_LENGTH, type CodeError, readCode } from '../../rules/code.ts';

export function CodeEntry({
  onSeed,
  onBack,
}: {
  onSeed: (seed: number) => void;
  onBack: () => void;
}): JSX.Element {
  const { sound } = useServices();
  const say = useSay();
  const [typed, setTyped] = useState('');
  const [error, setError] = useState<CodeError | null>(null);

  function edit(next: string): void {
    setTyped(next);
    setError(null);
  }
  function finish(): void {
    const seed = readCode(typed);
    if (seed.ok) return onSeed(seed.value);
    sound.play('refuse');
    setError(seed.error);
  }
  return (
    <Speller
      name="maze/code"
      class="maze-code-entry"
      title={say('maze.code.title')}
      label={say('maze.code.field')}
      letters={CODE_CHARACTERS}
      value={typed}
      note={say(error ? `maze.code.${error}` : 'maze.code.ask', { length: CODE_LENGTH })}
      onEdit={edit}
      onAdd={(letter) => (typed.length < CODE_LENGTH ? edit(typed + letter) : setError('long'))}
      onFinish={finish}
      onBack={onBack}
    >
      <Button effect="back" onPress={onBack}>
        {say('back')}
      </Button>
    </Speller>
  );
}
