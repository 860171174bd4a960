import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { fromFrame, stillOf } from '../../../tools/art/bitmap.ts';
import { artFolder, hex, paletteText, rect, rowsOf, svg } from './fixtures.ts';

const clips = (...frames: object[]) => ({ clips: { idle: { ticks: 5, loop: true, frames } } });
const DOT = svg(1, 1, rect('flat', 'r2', [0, 0, 1, 1], 'data-part="dot"'));
const RECIPE = { kind: 'masonry', seed: 1, colors: ['s3'], joint: 's1', courses: [8], stones: [8] };

function framesOf(drawing: string, sidecar: object) {
  const sprite = artFolder({ 'pack/a.svg': drawing, 'pack/a.json': sidecar }).build().a;
  return sprite.clips.idle.frames.map((frame) => rowsOf(fromFrame(sprite, frame)).join(' / '));
}

describe('a pack', () => {
  it('names each sprite by its path and gives it an idle frame', () => {
    const sprites = artFolder({
      'pack/hero/dot.svg': DOT,
      'pack/grid.txt': '# k = s0; y = y2\n.k\nyy\n',
    }).build();
    expect(Object.keys(sprites)).toEqual(['grid', 'hero/dot']);
    expect(rowsOf(stillOf(sprites.grid))).toEqual(['.. s0', 'y2 y2']);
    expect(sprites['hero/dot'].clips.idle.frames).toHaveLength(1);
  });

  it('swaps a variant’s colours before shading, and all at once', () => {
    const sprites = artFolder({
      'pack/a.svg': svg(2, 2, rect('bevel thin soft', 'r2', [0, 0, 1, 2]) + rect('flat', 'g3', [1, 0, 1, 2])),
      'pack/a.json': { variants: { plain: {}, swapped: { [hex('r2')]: hex('g3'), [hex('g3')]: hex('r2') } } },
    }).build();
    expect(Object.keys(sprites)).toEqual(['a.plain', 'a.swapped']);
    expect(rowsOf(stillOf(sprites['a.plain']))).toEqual(['r3 g3', 'r1 g3']);
    expect(rowsOf(stillOf(sprites['a.swapped']))).toEqual(['g4 r2', 'g2 r2']);
  });
});

describe('animation', () => {
  it('applies the innermost name first and "all" last', () => {
    const drawing = svg(6, 1, rect('flat', 'r2', [0, 0, 1, 1], 'data-part="arm body"'));
    const frames = clips({ move: { body: { scaleX: 2 }, all: { x: 1 }, arm: { x: 1 } } });
    expect(framesOf(drawing, { pivots: { body: [0, 0] }, ...frames })).toEqual(['.. .. .. r2 r2 ..']);
  });

  it('turns parts clockwise before lighting them', () => {
    const drawing = svg(2, 2, rect('bevel thin', 'g3', [0, 0, 2, 1]));
    const sidecar = { pivots: { all: [1, 1] }, ...clips({ move: { all: { rotate: 90 } } }) };
    expect(framesOf(drawing, sidecar)).toEqual(['.. g4 / .. g2']);
  });

  it('shows and hides parts, and copes with one that leaves the canvas', () => {
    const drawing = svg(
      2,
      1,
      rect('flat', 'r2', [0, 0, 1, 1], 'data-part="eyes"') +
        rect('flat', 'g3', [1, 0, 1, 1], 'data-show="blink"'),
    );
    const sidecar = clips({}, { show: ['blink'], hide: ['eyes'] }, { move: { eyes: { x: 99 } } });
    expect(framesOf(drawing, sidecar)).toEqual(['r2 ..', '.. g3', '.. ..']);
  });
});

describe('the cache', () => {
  it('serves a source that has not changed', () => {
    const { build, cache } = artFolder({ 'pack/a.svg': DOT });
    const planted = { a: { ...build().a, width: 99 } };
    writeFileSync(join(cache, readdirSync(cache)[0]), JSON.stringify(planted));
    expect(build()).toEqual(planted);
  });

  it.each([
    ['pack/a.svg', DOT.replace(hex('r2'), hex('g3'))],
    ['pack/a.json', clips({}, {})],
    ['overlays/dot.txt', '# k = y2\nk'],
    ['palette.json', paletteText.replace('"s3": "s2"', '"s3": "s0"')],
  ])('notices a change to %s', (path, content) => {
    const { build, write } = artFolder({
      'pack/a.svg': DOT,
      'pack/b.texture.json': { ...RECIPE, overlays: [{ file: 'dot.txt' }] },
      'overlays/dot.txt': '# k = s0\nk',
    });
    const before = build();
    write(path, content);
    expect(build()).not.toEqual(before);
  });
});

describe('a mistake', () => {
  const paletteWith = (change: object) => ({ ...JSON.parse(paletteText), ...change });
  const manyColors = Array.from({ length: 64 }, (_, i) => `#0000${String(i).padStart(2, '0')}`);

  it.each([
    ['pack/a.svg', DOT.replace(hex('r2'), '#123456'), '#123456 is not in the palette'],
    ['pack/a.svg', svg(2, 2, '<rect width="2" height="2"/>'), 'has no fill'],
    ['pack/a.svg', DOT.replace('<rect', '<rect opacity="0.5"'), '"opacity"'],
    ['pack/a.svg', DOT.replace('flat', 'shiney'), 'no shading class "shiney"'],
    ['pack/a.svg', svg(9999, 1, ''), 'from 1 to 512'],
    ['pack/a.svg', '<svg><g></svg>', 'mismatch'],
    ['pack/a.json', '{', 'JSON'],
    ['pack/a.json', clips({ move: { dot: { rotation: 3 } } }), 'rotation'],
    ['pack/a.json', clips({ move: { tail: { x: 1 } } }), 'data-part="tail"'],
    ['pack/a.json', clips({ hide: ['tail'] }), 'data-part="tail"'],
    ['pack/a.json', clips({ show: ['hurt'] }), 'data-show="hurt"'],
    ['pack/a.json', clips(), 'clips.idle.frames'],
    ['pack/a.json', { clips: {} }, 'no "idle" clip'],
    ['pack/a.json', { variants: { odd: { [hex('r2')]: '#123456' } } }, '#123456 is not in the palette'],
    ['pack/b.json', {}, 'no drawing beside it'],
    ['pack/a.txt', '# k = s0\nk', 'another source also makes "a"'],
    ['pack/b.txt', '# k = s0\nkk\nk', 'Line 3 has 1 pixels, not 2'],
    ['pack/b.txt', '# k = s0\nz', '"z" is not in the legend'],
    ['pack/b.txt', '# k = z9\nk', 'no colour named "z9"'],
    ['pack/b.texture.json', { ...RECIPE, joint: 'z9' }, 'no colour named "z9"'],
    ['pack/b.texture.json', { ...RECIPE, overlays: [{ file: 'lost.txt' }] }, 'no overlay'],
    ['palette.json', paletteWith({ darker: {} }), 's0 has no "darker" entry'],
    ['palette.json', paletteWith({ ramps: { stone: manyColors } }), 'more than 63'],
  ])('in %s is refused by name (case %#)', (path, content, reason) => {
    const { build } = artFolder({ 'pack/a.svg': DOT, [path]: content });
    expect(build).toThrow(`${join(path)}: `);
    expect(build).toThrow(reason);
  });
});
