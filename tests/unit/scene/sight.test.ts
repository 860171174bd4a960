import { describe, expect, it } from 'vitest';
import { CLEAR } from '../../../src/engine/sprites.ts';
import { dropInto } from '../../../src/game/quest/view/scene/sight.ts';

const FEET = 158;
/** So many rows tall, at the foot of a sprite of 100. */
const creature = (tall: number) => ({
  width: 2,
  height: 100,
  pixels: new Uint8Array(200).fill(CLEAR).fill(1, 2 * (100 - tall)),
});

describe('the room under a card', () => {
  it('sinks until a tall creature looks out, and no further than the middle of what is left', () => {
    expect(dropInto({ top: 88, bottom: 138 }, creature(100), FEET)).toBe(18);
    expect(dropInto({ top: 114, bottom: 138 }, creature(100), FEET)).toBe(40);
  });

  it('stays put for a face that is in view already', () => {
    expect(dropInto({ top: 50, bottom: 138 }, creature(100), FEET)).toBe(0);
    expect(dropInto({ top: 104, bottom: 138 }, creature(50), FEET)).toBe(0);
  });

  it('stays put when no face would fit', () => {
    expect(dropInto({ top: 125, bottom: 138 }, creature(100), FEET)).toBe(0);
  });
});
