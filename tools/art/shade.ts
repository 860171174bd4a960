import type { Palette } from '../../src/formats/art.ts';
import { type Bitmap, CLEAR, createBitmap, eachPixel, pixelAt, setPixel } from './bitmap.ts';
import type { Drawing, Part, Style } from './drawing.ts';
import { lightSteps } from './light.ts';
import { colorNamed, darkenTo, step } from './palette.ts';
import { type Patch, rasterize } from './rasterize.ts';

const INNER_LINE_LUMA = 62;
const OUTLINE_LUMA = 45;
/** Feet stand in shadow, so these bottom rows get no rim light. */
const UNLIT_ROWS = 8;

/** What the finishing pass may do to a pixel: anything, only outline it, or nothing. */
const [SHADED, FLAT, GLOW] = [0, 1, 2];

interface Canvas {
  colors: Bitmap;
  finishes: Bitmap;
  palette: Palette;
}

/** Palette colours to replace before shading. */
export type Swaps = ReadonlyMap<number, number>;
type Shader = (drawing: Drawing, swaps?: Swaps) => Bitmap;

/** A shader for the poses and variants of one drawing. It remembers the parts that it has rasterised and lit. */
export function createShader(palette: Palette): Shader {
  const patches = new Map<string, Patch>();
  const lights = new Map<string, Int8Array>();

  function addPart(canvas: Canvas, drawing: Drawing, { markup, style }: Part, swaps?: Swaps): void {
    const patch = remembered(patches, markup, () => rasterize(drawing, markup, palette));
    // The key leaves out the position, so a part that only slides is lit once.
    const shape = `${JSON.stringify(style)} ${patch.width} ${Buffer.from(patch.pixels.buffer).toString('latin1')}`;
    const steps = remembered(lights, shape, () => lightSteps(patch, style));
    const pixels = patch.pixels.map((color) => swaps?.get(color) ?? color);
    stack(canvas, { ...patch, pixels }, steps, style);
  }

  return (drawing, swaps) => {
    const { width, height } = drawing;
    const canvas = { colors: createBitmap(width, height), finishes: createBitmap(width, height), palette };
    for (const part of drawing.parts) addPart(canvas, drawing, part, swaps);
    return finish(canvas, drawing);
  };
}

function remembered<T>(memory: Map<string, T>, key: string, make: () => T): T {
  const value = memory.get(key) ?? make();
  memory.set(key, value);
  return value;
}

function stack(canvas: Canvas, patch: Patch, steps: Int8Array, { method, soft }: Style): void {
  if ((method === 'round' || method === 'bevel') && !soft) markBeneath(canvas, patch);
  const finish = method === 'glow' ? GLOW : method === 'flat' ? FLAT : SHADED;
  eachPixel(patch, (across, down, color) => {
    const [x, y] = [patch.left + across, patch.top + down];
    if (method === 'paint' && pixelAt(canvas.colors, x, y) === CLEAR) return;
    const lit = step(canvas.palette, color, steps[down * patch.width + across] ?? 0);
    setPixel(canvas.colors, x, y, method === 'cut' ? CLEAR : lit);
    setPixel(canvas.finishes, x, y, finish);
  });
}

/** Draws a part's inner line and cast shadow on what is already there. */
function markBeneath({ colors, palette }: Canvas, patch: Patch): void {
  const part = (x: number, y: number): number => pixelAt(patch, x - patch.left, y - patch.top);
  for (let y = patch.top - 1; y < patch.top + patch.height + 3; y++) {
    for (let x = patch.left - 1; x <= patch.left + patch.width; x++) {
      const beneath = pixelAt(colors, x, y);
      if (beneath === CLEAR || part(x, y) !== CLEAR) continue;
      const touching = [part(x - 1, y), part(x + 1, y), part(x, y - 1), part(x, y + 1)].find(
        (c) => c !== CLEAR,
      );
      if (touching !== undefined) setPixel(colors, x, y, darkenTo(palette, touching, INNER_LINE_LUMA));
      else if (part(x - 1, y - 2) !== CLEAR || part(x - 1, y - 3) !== CLEAR) {
        setPixel(colors, x, y, step(palette, beneath, -1));
      }
    }
  }
}

/** Adds the outline and rim light, and removes lone specks. */
function finish({ colors, finishes, palette }: Canvas, { width, height, rim, outline }: Drawing): Bitmap {
  const ink = colorNamed(palette, 's0');
  const solid = (x: number, y: number): number =>
    pixelAt(finishes, x, y) === GLOW ? CLEAR : pixelAt(colors, x, y);
  const filled = (x: number, y: number): boolean => pixelAt(colors, x, y) !== CLEAR;

  function outlineAt(x: number, y: number): number {
    if (solid(x - 1, y) !== CLEAR || solid(x, y - 1) !== CLEAR) return ink;
    const neighbor = Math.max(solid(x + 1, y), solid(x, y + 1));
    return neighbor === CLEAR ? CLEAR : darkenTo(palette, neighbor, OUTLINE_LUMA);
  }

  function onRim(x: number, y: number): boolean {
    const sliver = !filled(x - 3, y) || !(filled(x, y + 2) || filled(x - 1, y + 2) || filled(x - 2, y + 2));
    return x < width - 1 && !filled(x + 1, y) && !sliver && y < height - UNLIT_ROWS;
  }

  const pixels = colors.pixels.map((color, i) => {
    const [x, y] = [i % width, Math.floor(i / width)];
    if (color === CLEAR) return outline ? outlineAt(x, y) : CLEAR;
    if (pixelAt(finishes, x, y) !== SHADED) return color;
    if (rim && onRim(x, y)) return step(palette, color, 2);
    const left = pixelAt(colors, x - 1, y);
    const others = [pixelAt(colors, x + 1, y), pixelAt(colors, x, y - 1), pixelAt(colors, x, y + 1)];
    return left !== CLEAR && others.every((other) => other === left) ? left : color;
  });
  return { width, height, pixels };
}
