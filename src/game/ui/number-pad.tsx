import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { Button } from './button.tsx';
import { Glyph, type GlyphName } from './glyph.tsx';
import { useSay } from './services.ts';

/** It shows its glyph, or else its sign, or else its label. */
export interface PadKey {
  label: string;
  glyph?: GlyphName;
  sign?: string;
  onPress: () => void;
}

interface Props {
  onDigit: (digit: string) => void;
  onErase: () => void;
  onSubmit: () => void;
  /** What the green key is called, if it does not give the answer. */
  submitLabel?: string;
  /** Keys to follow the top row, and the bottom row. A key alone in its row, or in both, fills the room. */
  extras?: PadKey[][];
}

function Keys({ onDigit, onErase, onSubmit, submitLabel, extras = [] }: Props): JSX.Element {
  const say = useSay();
  const [above = [], below = []] = extras;
  const digits = (row: string): JSX.Element[] =>
    [...row].map((digit) => (
      <Button key={digit} first={digit === '1'} effect={null} onPress={() => onDigit(digit)}>
        {digit}
      </Button>
    ));
  const more = (keys: PadKey[], shape: string): JSX.Element[] =>
    keys.map(({ label, glyph, sign, onPress }) => (
      <Button
        key={label}
        class={`blue ${shape} ${glyph || sign ? '' : 'worded'}`}
        label={label}
        effect={null}
        onPress={onPress}
      >
        {glyph ? <Glyph name={glyph} /> : (sign ?? label)}
      </Button>
    ));
  return (
    <div class="number-pad" role="group" aria-label={say('pad.name')} style={{ '--keys': 6 + above.length }}>
      {digits('12345')}
      <Button class="red" label={say('pad.erase')} effect={null} onPress={onErase}>
        <Glyph name="erase" />
      </Button>
      {more(above, below.length === 0 ? 'tall' : '')}
      {digits('67890')}
      <Button class="green" label={submitLabel ?? say('pad.submit')} effect={null} onPress={onSubmit}>
        <Glyph name="check" />
      </Button>
      {more(below, below.length === 1 ? 'broad' : '')}
    </div>
  );
}

/** Two rows of six. The focus wraps, so no key is more than four moves from any other. */
export function NumberPad(props: Props): JSX.Element {
  const { submitLabel, extras = [] } = props;
  const latest = useRef(props);
  latest.current = props;
  // Each digit draws its screen again, and on a slow device the keys would be half of that work.
  return useMemo(
    () => (
      <Keys
        {...props}
        onDigit={(digit) => latest.current.onDigit(digit)}
        onErase={() => latest.current.onErase()}
        onSubmit={() => latest.current.onSubmit()}
        extras={extras.map((keys, row) =>
          keys.map((key, place) => ({
            ...key,
            onPress: () => latest.current.extras?.[row]?.[place]?.onPress(),
          })),
        )}
      />
    ),
    [submitLabel, JSON.stringify(extras)],
  );
}
