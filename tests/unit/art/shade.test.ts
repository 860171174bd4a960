import { describe, expect, it } from 'vitest';
import { parseDrawing } from '../../../tools/art/drawing.ts';
import { createShader } from '../../../tools/art/shade.ts';
import { hex, nameAt, palette, rect, rowsOf, svg } from './fixtures.ts';

const shade = (...drawing: Parameters<typeof svg>) =>
  createShader(palette)(parseDrawing(svg(...drawing), palette));
const ball = (style: string) =>
  shade(32, 32, `<circle class="${style}" fill="${hex('t3')}" cx="16" cy="16" r="14"/>`);
const colorsOf = (style: string) => [...new Set(rowsOf(ball(style)).join(' ').match(/\w\d/g))].sort();

describe('bevels', () => {
  it('light the top and left, and shade the bottom and right', () => {
    expect(rowsOf(shade(5, 7, rect('bevel', 'g3', [0, 0, 5, 7])))).toEqual([
      'g4 g4 g4 g4 g4',
      'g4 g4 g4 g4 g4',
      'g4 g3 g3 g2 g2',
      'g4 g3 g3 g2 g2',
      'g2 g2 g2 g2 g2',
      'g2 g2 g2 g2 g2',
      'g2 g2 g2 g2 g2',
    ]);
  });

  it('are one pixel wide when thin, with a glint when shiny', () => {
    expect(rowsOf(shade(6, 3, rect('bevel thin shiny', 'g3', [0, 0, 6, 3])))).toEqual([
      'g5 g5 g5 g5 g4 g4',
      'g4 g3 g3 g3 g3 g2',
      'g2 g2 g2 g2 g2 g2',
    ]);
  });

  it('leave alone an edge that is off the canvas', () => {
    expect(rowsOf(shade(3, 3, rect('bevel thin', 'g3', [-3, 0, 9, 3])))[1]).toBe('g3 g3 g3');
  });
});

describe('round parts', () => {
  it('darken from the upper left to the lower right', () => {
    const bitmap = ball('round');
    expect([10, 17, 22, 25].map((at) => nameAt(bitmap, at, at))).toEqual(['t4', 't3', 't2', 't1']);
  });

  it('have as many bands as their classes allow', () => {
    expect(colorsOf('round')).toEqual(['t1', 't2', 't3', 't4']);
    expect(colorsOf('round shiny')).toEqual(['t1', 't2', 't3', 't4', 't5']);
    expect(colorsOf('round soft')).toEqual(['t2', 't3', 't4']);
    expect(colorsOf('round face')).toEqual(['t2', 't3', 't4']);
  });
});

describe('stacking', () => {
  const over = (style: string) =>
    shade(10, 10, rect('flat', 'w5', [0, 0, 10, 10]) + rect(style, 'g3', [2, 2, 4, 3]));

  it('draws an inner line and a shadow on what is beneath', () => {
    expect([0, 1, 5, 6, 7, 8].map((y) => nameAt(over('bevel'), 4, y))).toEqual([
      'w5',
      'g0',
      'g0',
      'w4',
      'w4',
      'w5',
    ]);
  });

  it.each(['bevel soft', 'flat'])('draws neither under a %s part', (style) => {
    expect([1, 5, 6].map((y) => nameAt(over(style), 4, y))).toEqual(['w5', 'w5', 'w5']);
  });

  it('paints only on filled pixels, and cuts holes', () => {
    const body =
      rect('flat', 'w5', [0, 0, 4, 1]) + rect('paint', 'r2', [3, 0, 2, 1]) + rect('cut', 's0', [1, 0, 1, 1]);
    expect(rowsOf(shade(5, 1, body))).toEqual(['w5 .. w5 r2 ..']);
  });
});

describe('finishing', () => {
  it('outlines in ink below and right, and in the part’s own dark above and left', () => {
    expect(rowsOf(shade(3, 3, rect('flat', 'r2', [1, 1, 1, 1]), ''))).toEqual([
      '.. w0 ..',
      'w0 r2 s0',
      '.. s0 ..',
    ]);
  });

  it('does not outline a glow', () => {
    expect(rowsOf(shade(3, 1, rect('glow', 'y3', [1, 0, 1, 1]), ''))).toEqual(['.. y3 ..']);
  });

  it('lights the right rim, except on flat parts and near the ground', () => {
    const rim = (style: string, y: number) =>
      nameAt(shade(10, 20, rect(style, 'g3', [1, 1, 7, 18]), 'data-rim="true"'), 7, y);
    expect([rim('bevel thin', 5), rim('bevel thin', 14), rim('flat', 5)]).toEqual(['g4', 'g2', 'g3']);
  });

  it('removes a lone speck unless it is flat', () => {
    const speck = (style: string) =>
      nameAt(shade(3, 3, rect('flat', 'w5', [0, 0, 3, 3]) + rect(style, 'r2', [1, 1, 1, 1])), 1, 1);
    expect([speck('paint'), speck('flat')]).toEqual(['w5', 'r2']);
  });
});
