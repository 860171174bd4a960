import { expect } from 'chai';
import { CLEAR } from '../../../src/engine/sprites.ts';
import { project } from '../../../src/engine/stage.ts';
import { art, frameOf, photograph } from './studio.ts';

function stone(width, height) {
  const frame = frameOf(width, height);
  frame.fill(0, 0, width, height, art.color('stone5'));
  return frame;
}

function shown(frame, ...shift) {
  const canvas = document.createElement('canvas');
  frame.present(canvas);
  frame.present(canvas, ...shift);
  return photograph(canvas);
}

describe('a framebuffer', () => {
  it('cuts a rectangle off at its edges', () => {
    const frame = stone(4, 3);
    frame.fill(-2, -2, 3, 3, art.color('red5'));
    frame.fill(3, 1, 9, 9, art.color('blue5'));
    frame.fill(-9, 1, 3, 1, art.color('green5'));
    frame.fill(9, 1, 3, 1, art.color('green5'));
    expect(
      shown(frame)
        .names.map((name) => name[0])
        .join(''),
    ).to.equal('rsss' + 'sssb' + 'sssb');
  });

  it('draws a bitmap with its holes, and cuts it off at the edges', () => {
    const drawn = (x, y) => {
      const frame = stone(20, 20);
      frame.draw(art.still('imp'), x, y);
      return ['white', 'pink'].map((ramp) => shown(frame).count(ramp));
    };
    expect([drawn(2, 2), drawn(-8, -10), drawn(18, 17), drawn(30, 0)]).to.eql([
      [42, 97],
      [0, 8],
      [6, 0],
      [0, 0],
    ]);
  });

  it('draws the same pixels whether or not a bitmap is cut off, and none for an empty one', () => {
    const imp = art.still('imp');
    const [whole, cut] = [imp.height + 1, imp.height].map((height) => {
      const frame = stone(30, height);
      for (const x of [1, 9]) frame.draw(imp, x, 1);
      frame.draw({ width: 2, height: 2, pixels: new Uint8Array(4).fill(CLEAR) }, 0, 0);
      return shown(frame).names.slice(0, 30 * imp.height);
    });
    expect(whole).to.eql(cut);
  });

  it('darkens each colour along its own ramp', () => {
    const frame = stone(3, 1);
    frame.fill(1, 0, 1, 1, art.color('red1'));
    frame.darken(2);
    expect(shown(frame).names).to.eql(['stone3', 'red0', 'stone3']);
  });

  it('is moved by a shake, with no gap at the edge', () => {
    const frame = stone(4, 1);
    frame.fill(1, 0, 1, 1, art.color('red5'));
    expect(shown(frame, 2, 0).names[3]).to.equal('red5');
    expect(shown(frame, 2, 0).names).not.to.include('stray');
  });
});

describe('a projected scene', () => {
  it('is drawn on its canvas at the picture’s size and quality', async () => {
    const canvas = document.createElement('canvas');
    const coarse = await new Promise((resolve) => {
      function draw({ raycaster }) {
        raycaster.frame.fill(0, 0, 9, 9, art.color('green2'));
        raycaster.frame.present(canvas);
        resolve(raycaster.coarse);
        return Infinity;
      }
      project({ art, draw }, canvas, { width: 3, height: 2, quality: 'low', reducedMotion: false });
    });
    expect([coarse, photograph(canvas).names]).to.eql([true, Array(6).fill('green2')]);
  });
});
