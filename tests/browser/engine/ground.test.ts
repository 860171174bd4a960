import { expect } from 'chai';
import { createGround, drawGround, LIGHT_PARTS } from '../../../src/engine/ground.ts';
import { art, frameOf, photograph } from './studio.ts';

const CORNER = { x: 0, y: 0 };
const gloom = (steps, x = 0, radius = 0) => ({ steps, lantern: { x, y: 6 }, radius });

function floor(width = 24) {
  const ground = createGround(width, 12);
  ground.colors.fill(art.color('red5'));
  return ground;
}

function drawn(frame, ...args) {
  drawGround(frame, ...args);
  const canvas = document.createElement('canvas');
  frame.present(canvas);
  return photograph(canvas).names;
}

describe('a ground', () => {
  it('is darkened, but for a pool about the lantern', () => {
    const names = drawn(frameOf(24, 12), floor(), CORNER, gloom(3, 5, 5));
    expect([names[6 * 24 + 5], names[6 * 24 + 11], names[5]]).to.eql(['red4', 'red2', 'red2']);
  });

  it('shows nothing of the frames before, as the lantern moves and the darkness changes', () => {
    const [frame, ground] = [frameOf(24, 12), floor()];
    for (const next of [gloom(3, 5, 5), gloom(3, 22, 5), gloom(1.5, -2, 5), gloom(0)])
      expect(drawn(frame, ground, CORNER, next)).to.eql(drawn(frameOf(24, 12), floor(), CORNER, next));
  });

  it('follows a new tint, and a change that it is told of', () => {
    const [frame, ground] = [frameOf(24, 12), floor()];
    drawn(frame, ground, CORNER, gloom(0));
    ground.light[0] = -LIGHT_PARTS;
    ground.shaded.table = null;
    expect(drawn(frame, ground, CORNER, gloom(0)).slice(0, 2)).to.eql(['red4', 'red5']);
    const blue = art.palette.colors[art.color('blue5')];
    frame.shades.useTint({ shade: art.palette.colors.map(() => blue), lit: [], glowing: [] });
    expect(drawn(frame, ground, CORNER, gloom(0))[1]).to.equal('blue5');
  });

  it('shows a narrow picture the same pixels as a wide one, with the pool cut off at its edges', () => {
    const wide = drawn(frameOf(24, 12), floor(), CORNER, gloom(3, 12, 9));
    const narrow = drawn(frameOf(8, 10), floor(), { x: 7, y: 2 }, gloom(3, 12, 9));
    expect(narrow).to.eql(wide.filter((_, at) => at >= 2 * 24 && at % 24 >= 7 && at % 24 < 15));
  });
});
