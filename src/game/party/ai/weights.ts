import type { ModelPack, Shape } from '../../../formats/party/model.ts';
import { Layer } from './layer.ts';

const countOf = ({ kernel, inputs, outputs }: Shape): number => kernel * kernel * inputs * outputs;

function floatsAt(bytes: DataView, at: number, count: number): Float32Array {
  return Float32Array.from({ length: count }, (_, index) => bytes.getFloat32(at + 4 * index, true));
}

/** Signed numbers of `bits` bits each, packed from the low end of each byte. */
function wholesAt(bytes: Uint8Array, at: number, count: number, bits: number): Int8Array {
  const wholes = new Int8Array(count);
  for (let i = 0, bit = 8 * at; i < count; i++, bit += bits) {
    const pair = (bytes[bit >> 3] ?? 0) | ((bytes[(bit >> 3) + 1] ?? 0) << 8);
    wholes[i] = (pair << (32 - bits - (bit & 7))) >> (32 - bits);
  }
  return wholes;
}

export function layersOf({ layers, bits, weights }: ModelPack): Layer[] {
  const text = atob(weights);
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  const sizeOf = (shape: Shape): number => 8 * shape.outputs + Math.ceil((countOf(shape) * bits) / 8);
  if (layers.reduce((sum, shape) => sum + sizeOf(shape), 0) !== bytes.length)
    throw new RangeError("A model's weights do not fit its layers.");
  const view = new DataView(bytes.buffer);
  let end = 0;
  return layers.map((shape) => {
    const [at, { outputs }] = [end, shape];
    end += sizeOf(shape);
    const wholes = wholesAt(bytes, at + 8 * outputs, countOf(shape), bits);
    return new Layer(shape, wholes, floatsAt(view, at, outputs), floatsAt(view, at + 4 * outputs, outputs));
  });
}
