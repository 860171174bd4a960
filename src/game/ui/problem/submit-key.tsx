import type { JSX } from 'preact';
import { Button } from '../button.tsx';
import { Glyph } from '../glyph.tsx';
import { useSay } from '../services.ts';
import type { Answering } from './answering.ts';

export function SubmitKey({ answering }: { answering: Answering }): JSX.Element {
  const say = useSay();
  return (
    <Button class="green submit" label={say('pad.submit')} effect={null} onPress={answering.submit}>
      <Glyph name="check" />
    </Button>
  );
}

export function UndoKey({ answering }: { answering: Answering }): JSX.Element {
  const say = useSay();
  return (
    <Button
      class="red undo"
      label={say('answering.undo')}
      effect={null}
      onPress={() => answering.edit({ type: 'erase' })}
    >
      <Glyph name="undo" />
    </Button>
  );
}
