import type { Formatter } from '../../../text/format.ts';
import { element, type Markup } from '../../../text/markup.ts';
import { type Figure, type Label, type Mark, type Style, TEXT_SIZE, type Tone } from './figure.ts';

/** The three colours are evenly spaced in lightness, so they survive a grey printer and colour blindness. */
const COLORS: Record<Tone, string> = {
  ink: '#251a3d',
  faint: '#9694b5',
  paper: '#fffaf0',
  first: '#4d88e8',
  second: '#ff9a7e',
  third: '#ffd447',
};
/** Lines and text need darker colours than areas do. */
const LINE_COLORS: Record<Tone, string> = {
  ...COLORS,
  first: '#3350b8',
  second: '#9c2242',
  third: '#8a4a3a',
};
const WEIGHTS = { thin: 0.5, plain: 1, bold: 1.8 };
/** About how wide a digit is, as a share of the text's size. */
const DIGIT_WIDTH = 0.62;

const rounded = (value: number): number => Math.round(value * 100) / 100;

function paint({ stroke = 'ink', fill, weight, dashed }: Style): Markup['attributes'] {
  return {
    fill: fill ? COLORS[fill] : 'none',
    stroke: stroke === 'none' ? stroke : LINE_COLORS[stroke],
    'stroke-width': WEIGHTS[weight ?? 'plain'],
    ...(dashed && { 'stroke-dasharray': '3 3' }),
  };
}

function drawLabel(label: Label, words: string): Markup {
  const { anchor, size = TEXT_SIZE, tone = 'ink', room = Infinity } = label;
  const [x, y] = label.spot;
  const widthOf = (text: string): number => text.length * size * DIGIT_WIDTH;
  const write = (text: string, across: number, down: number, from: string): Markup =>
    element('text', { x: rounded(across), y: rounded(down + size * 0.36), 'text-anchor': from }, text);
  const style = { fill: LINE_COLORS[tone], 'font-size': size };
  const [, before = '', top, bottom, after = ''] = /^([^/]*?)([\d?]+)\/([\d?]+)([^/]*)$/.exec(words) ?? [];
  if (!top || !bottom) {
    const space = widthOf(words) > room ? words.indexOf(' ') : -1;
    const lines = space < 0 ? [words] : [words.slice(0, space), words.slice(space + 1)];
    const first = y - (size * (lines.length - 1)) / 2;
    return element(
      'g',
      style,
      ...lines.map((text, i) => write(text, x, first + i * size, anchor ?? 'middle')),
    );
  }

  const bar = Math.max(widthOf(top), widthOf(bottom)) + 1;
  const whole = widthOf(before.trim()) + bar + widthOf(after);
  const left = x - whole * (anchor === 'start' ? 0 : anchor === 'end' ? 1 : 0.5) + widthOf(before.trim());
  return element(
    'g',
    style,
    write(before.trim(), left - 1, y, 'end'),
    write(top, left + bar / 2, y - size * 0.56, 'middle'),
    element('rect', { x: rounded(left), y: rounded(y - 0.4), width: rounded(bar), height: 0.8 }),
    write(bottom, left + bar / 2, y + size * 0.56, 'middle'),
    write(after.trim(), left + bar + 2, y, 'start'),
  );
}

function drawMark(mark: Mark, text: Formatter): Markup {
  if (mark.kind === 'text') return drawLabel(mark, text.text(mark.text));
  if (mark.kind === 'circle') {
    return element('circle', {
      cx: rounded(mark.spot[0]),
      cy: rounded(mark.spot[1]),
      r: rounded(mark.radius),
      ...paint(mark),
    });
  }
  const points = mark.points.map((spot) => spot.map(rounded).join()).join(' ');
  return element(mark.kind === 'line' ? 'polyline' : 'polygon', { points, ...paint(mark) });
}

/** A figure as SVG, with one child for each mark and its text alternative as its name. */
export function figureSvg({ width, height, marks, description }: Figure, text: Formatter): Markup {
  const attributes = {
    role: 'img',
    'aria-label': text.text(description),
    viewBox: `0 0 ${width} ${height}`,
    'stroke-linejoin': 'round',
    'stroke-linecap': 'round',
  };
  return element('svg', attributes, ...marks.map((mark) => drawMark(mark, text)));
}
