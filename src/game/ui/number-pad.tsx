import type { JSX } from 'preact';
import { Button } from './button.tsx';
import { Glyph } from './glyph.tsx';
import { useSay } from './services.ts';

interface Props {
  onDigit: (digit: string) => void;
  onErase: () => void;
  onSubmit: () => void;
}

/** Two rows of six. The focus wraps, so no key is more than four moves from any other. */
export function NumberPad({ onDigit, onErase, onSubmit }: Props): JSX.Element {
  const say = useSay();
  const digits = (row: string): JSX.Element[] =>
    [...row].map((digit) => (
      <Button key={digit} effect={null} onPress={() => onDigit(digit)}>
        {digit}
      </Button>
    ));
  return (
    // A click must leave the focus where it is, or Enter would press the clicked key again.
    <div
      class="number-pad"
      role="group"
      aria-label={say('pad.name')}
      onMouseDown={(event) => event.preventDefault()}
    >
      {digits('12345')}
      <Button class="red" label={say('pad.erase')} effect={null} onPress={onErase}>
        <Glyph name="erase" />
      </Button>
      {digits('67890')}
      <Button class="green" label={say('pad.submit')} effect={null} onPress={onSubmit}>
        <Glyph name="check" />
      </Button>
    </div>
  );
}
