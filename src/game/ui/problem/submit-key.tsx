import type { JSX } from 'preact';
import { Button } from '../button.tsx';
import { Glyph } from '../glyph.tsx';
import { useSay } from '../services.ts';
import type { Answering } from './answering.ts';

interface Props {
  answering: Answering;
  /** Shows its name as well as its sign, where there is room. */
  worded?: boolean;
}

export function SubmitKey({ answering }: Pick<Props, 'answering'>): JSX.Element {
  const say = useSay();
  return (
    <Button class="green submit" label={say('pad.submit')} effect={null} onPress={answering.submit}>
      <Glyph name="check" />
    </Button>
  );
}

export function UndoKey({ answering, worded }: Props): JSX.Element {
  const say = useSay();
  return (
    <Button
      class="red undo"
      label={say('answering.undo')}
      effect={null}
      onPress={() => answering.edit({ type: 'erase' })}
    >
      <Glyph name="undo" />
      {worded && say('answering.undo')}
    </Button>
  );
}
