import type { JSX } from 'preact';
import type { Direction } from '../../../../../input/actions.ts';
import { around } from '../../../../maths/skills/geometry/shapes/plane.ts';
import { listSquares, spanOf } from '../../../../maths/skills/geometry/shapes/squares.ts';
import { Button } from '../../../../ui/button.tsx';
import { Glyph } from '../../../../ui/glyph.tsx';
import { useSay } from '../../../../ui/services.ts';
import { BASIC_SHAPES } from '../../../rules/specials/pieces.ts';
import { Block } from './block.tsx';
import type { Building } from './building.ts';

/** In art pixels: a key's drawing, and a square in it. */
const FACE = 20;
const SIDE = 6;

/** Twelve keys in two rows. The shapes are on the left, and the arrows lie as on a keyboard. */
export function ShapePad({ building }: { building: Building }): JSX.Element {
  const say = useSay();
  function shapeKey(shape: number): JSX.Element {
    const squares = around(building.kit.shapes, shape);
    const [width, height] = spanOf(squares);
    const label =
      shape < BASIC_SHAPES.length
        ? say(`shapes.add.${shape}`)
        : say('shapes.add.dealt', { number: shape + 1, squares: listSquares(squares) });
    return (
      <Button
        class={`shape-key shape-${shape}`}
        label={label}
        first={shape === BASIC_SHAPES.length + 1}
        effect={null}
        onPress={() => building.add(shape)}
      >
        <svg
          viewBox={`${(width * SIDE - FACE) / 2} ${(height * SIDE - FACE) / 2} ${FACE} ${FACE}`}
          aria-hidden="true"
        >
          <Block squares={squares} side={SIDE} class={`block-piece hue-${shape}`} />
        </svg>
        <kbd aria-hidden="true">{shape + 1}</kbd>
      </Button>
    );
  }
  const arrow = (direction: Direction): JSX.Element => (
    <Button
      class={`blue nudge nudge-${direction}`}
      label={say(`shapes.move.${direction}`)}
      effect={null}
      onPress={() => building.nudge(direction)}
    >
      <Glyph name="up" />
    </Button>
  );
  return (
    <div
      ref={building.pad}
      class={building.steering ? 'number-pad shape-pad steering' : 'number-pad shape-pad'}
      role="group"
      onFocusIn={() => building.onSteering(false)}
      aria-label={say('shapes.pad')}
    >
      {[0, 1, 2].map(shapeKey)}
      <Button class="red" label={say('answering.undo')} effect={null} onPress={building.undo}>
        <Glyph name="undo" />
      </Button>
      {arrow('up')}
      <Button class="green" label={say('shapes.finish')} effect={null} onPress={building.finish}>
        <Glyph name="check" />
      </Button>
      {[3, 4, 5].map(shapeKey)}
      {arrow('left')}
      {arrow('down')}
      {arrow('right')}
    </div>
  );
}
