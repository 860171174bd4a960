import { DOMParser, type Element, onErrorStopParsing, XMLSerializer } from '@xmldom/xmldom';
import type { Palette } from '../../src/formats/art.ts';
import { colorOfHex } from './palette.ts';

const METHODS = ['flat', 'paint', 'glow', 'cut', 'round', 'bevel'] as const;
const MODIFIERS = ['thin', 'shiny', 'face', 'soft'] as const;
const CLASSES: readonly string[] = [...METHODS, ...MODIFIERS];
const INHERITED = ['fill', 'stroke', 'stroke-width', 'stroke-linecap', 'stroke-linejoin'];
/** These would blend colours, or hide them from the palette check. */
const REFUSED = ['style', 'opacity', 'fill-opacity', 'stroke-opacity', 'filter'];
const LARGEST_SIDE = 512;

export type Style = { method: (typeof METHODS)[number] } & Record<(typeof MODIFIERS)[number], boolean>;

/** One top-level element of a drawing. */
export interface Part {
  markup: string;
  style: Style;
  /** The names that frames move and hide it by, innermost first. */
  names: string[];
  /** If there are any, the part shows only in frames that ask for one of them. */
  cues: string[];
}

export interface Drawing {
  width: number;
  height: number;
  rim: boolean;
  outline: boolean;
  /** The root's attributes that every part inherits, as markup. */
  inherited: string;
  /** Shapes and clip paths that any part may refer to, as markup. */
  definitions: string;
  parts: Part[];
}

export function parseDrawing(svg: string, palette: Palette): Drawing {
  const root = new DOMParser({ onError: onErrorStopParsing }).parseFromString(
    svg,
    'text/xml',
  ).documentElement;
  if (root?.tagName !== 'svg') throw new Error('The root element is not <svg>.');
  for (const element of [root, ...root.getElementsByTagName('*')]) checkColors(element, palette);

  const elements = [...root.children];
  const definitions = elements.filter((element) => element.tagName === 'defs');
  return {
    width: side(root, 'width'),
    height: side(root, 'height'),
    rim: root.getAttribute('data-rim') === 'true',
    outline: root.getAttribute('data-outline') !== 'false',
    inherited: INHERITED.filter((name) => root.hasAttribute(name))
      .map((name) => `${name}="${root.getAttribute(name)}"`)
      .join(' '),
    definitions: definitions.map(markupOf).join(''),
    parts: elements.filter((element) => !definitions.includes(element)).map(parsePart),
  };
}

function checkColors(element: Element, palette: Palette): void {
  const refused = REFUSED.find((name) => element.hasAttribute(name));
  if (refused) throw new Error(`Line ${element.lineNumber}: "${refused}" could leave the palette.`);
  for (const paint of [element.getAttribute('fill'), element.getAttribute('stroke')]) {
    if (paint && paint !== 'none') colorOfHex(palette, paint);
  }
}

function side(root: Element, name: string): number {
  const pixels = Number(root.getAttribute(name));
  if (!Number.isInteger(pixels) || pixels < 1 || pixels > LARGEST_SIDE) {
    throw new Error(`The ${name} must be a whole number from 1 to ${LARGEST_SIDE}.`);
  }
  return pixels;
}

function parsePart(element: Element): Part {
  const words = (attribute: string): string[] => element.getAttribute(attribute)?.match(/\S+/g) ?? [];
  const classes = words('class');
  const unknown = classes.find((name) => !CLASSES.includes(name));
  if (unknown) throw new Error(`Line ${element.lineNumber}: there is no shading class "${unknown}".`);
  return {
    markup: markupOf(element),
    style: {
      method: METHODS.find((method) => classes.includes(method)) ?? 'flat',
      thin: classes.includes('thin'),
      shiny: classes.includes('shiny'),
      face: classes.includes('face'),
      soft: classes.includes('soft'),
    },
    names: words('data-part'),
    cues: words('data-show'),
  };
}

function markupOf(element: Element): string {
  return new XMLSerializer().serializeToString(element);
}
