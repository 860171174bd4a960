// The artist's network, and how a drawing is sampled from it. training/artist.py is its twin.
import type { Point } from '../../../engine/core/grid.ts';
import { clamp } from '../../../engine/core/numbers.ts';
import { nextFloat, type Random } from '../../../engine/core/random.ts';
import type { ModelPack } from '../../../formats/party/model.ts';
import { exp, relu, sigmoid, softmax, tanh } from './curves.ts';
import type { Layer } from './layer.ts';
import type { Stroke } from './outline.ts';
import { layersOf } from './weights.ts';

const PEN_FEATURES = 24;
/** The mixture's parts: those that draw on, those that lift the pen, and one that ends the drawing. */
const [DRAWING, PARTS] = [12, 20];
const UNIT = 40;
const MIDDLE = 127.5;
const LEAST_SPREAD = 0.02;
const MOST_POINTS = 110;
/** Under 1 the artist keeps to its likelier moves, and its hand is steadier. */
const CHOICE_TEMPERATURE = 0.6;
const WOBBLE = 0.3;

const within = (value: number): number => clamp(value, -1, 1);
const wave = (turns: number): number => Math.abs(turns - Math.floor(turns) - 0.5) * 4 - 1;

/** What the network is told of the drawing so far: where the pen is, its last move, and the way back. */
function penFeatures(strokes: Stroke[]): number[] {
  const stroke = strokes[strokes.length - 1] ?? [];
  const [home, at] = [stroke[0], stroke[stroke.length - 1]];
  if (!home || !at) return [...Array<number>(PEN_FEATURES - 1).fill(0), 1];
  const before = stroke[stroke.length - 2] ?? at;
  const place = [at.x, at.y];
  const [dx, dy] = [at.x - before.x, at.y - before.y];
  const homeward = [home.x - at.x, home.y - at.y];
  const starts = stroke.length === 1 ? 1 : 0;
  return [
    ...place.map((value) => value / MIDDLE - 1),
    ...[128, 48].flatMap((period) =>
      [0, 0.25].flatMap((shift) => place.map((value) => wave(value / period + shift))),
    ),
    ...[255, 32, Math.sqrt(dx * dx + dy * dy) + 1].flatMap((unit) => [within(dx / unit), within(dy / unit)]),
    ...[255, 32].flatMap((unit) => homeward.map((value) => within(value / unit))),
    ...[starts, 1 - starts, Math.min(1, (strokes.flat().length - 1) / 64), 0],
  ];
}

/** Near enough to a bell curve with a deviation of 1, and with no far tail for the pen to fly off on. */
function bell(random: Random): number {
  return 2 * (nextFloat(random) + nextFloat(random) + nextFloat(random) - 1.5);
}

function partOf(mixture: Float32Array, random: Random): number {
  let left = nextFloat(random);
  return softmax(mixture.subarray(0, PARTS), CHOICE_TEMPERATURE).findIndex((chance) => (left -= chance) < 0);
}

function pointOf(mixture: Float32Array, part: number, origin: Point, random: Random): Point {
  const figure = (row: number): number => mixture[row * PARTS + part] ?? 0;
  const miss = (row: number): number => (exp(figure(row)) + LEAST_SPREAD) * WOBBLE * bell(random);
  const [missX, missY] = [miss(3), miss(4)];
  return {
    x: origin.x + (figure(1) + missX) * UNIT,
    y: origin.y + (figure(2) + figure(5) * missX + missY) * UNIT,
  };
}

/** Gives the mixture for the next move. It is called once before each point, and remembers the calls before. */
export type Hand = (strokes: Stroke[]) => Float32Array;

export class Artist {
  readonly words: readonly string[];
  private readonly layers: Record<'meanings' | 'gates' | 'hidden' | 'out', Layer>;

  constructor(model: ModelPack) {
    const [meanings, gates, hidden, out] = layersOf(model);
    if (!meanings || !gates || !hidden || !out) throw new RangeError('The artist has four layers.');
    this.words = model.words;
    this.layers = { meanings, gates, hidden, out };
  }

  handFor(word: string): Hand {
    if (!this.words.includes(word)) throw new RangeError(`The artist does not know the word "${word}".`);
    const { meanings, gates, hidden, out } = this.layers;
    const meaning = meanings.apply(Float32Array.from(this.words, (each) => Number(each === word)));
    const width = hidden.shape.inputs;
    const [given, memory] = [new Float32Array(gates.shape.inputs), new Float32Array(width)];
    const state = given.subarray(-width);
    given.set(meaning, PEN_FEATURES);
    return (strokes) => {
      given.set(penFeatures(strokes));
      const sums = gates.apply(given);
      for (let i = 0; i < width; i++) {
        const news = sigmoid(sums[i] ?? 0) * tanh(sums[2 * width + i] ?? 0);
        const kept = sigmoid(sums[width + i] ?? 0) * (memory[i] ?? 0) + news;
        memory[i] = kept;
        state[i] = sigmoid(sums[3 * width + i] ?? 0) * tanh(kept);
      }
      return out.apply(relu(hidden.apply(state)));
    };
  }

  sample(word: string, random: Random): Stroke[] {
    const hand = this.handFor(word);
    const strokes: Stroke[] = [];
    for (let count = 0; count < MOST_POINTS; count++) {
      const mixture = hand(strokes);
      const part = partOf(mixture, random);
      if (part < 0 || part === PARTS - 1) break;
      const stroke = strokes[strokes.length - 1] ?? [];
      const pen = stroke[stroke.length - 1];
      if (pen && part < DRAWING) stroke.push(pointOf(mixture, part, pen, random));
      else strokes.push([pointOf(mixture, part, { x: MIDDLE, y: MIDDLE }, random)]);
    }
    return strokes;
  }
}
