import type { Shape } from '../../../formats/party/model.ts';

/** Inputs are added this many at a time, which saves most of the reads and writes of the sums. */
const GROUP = 4;

/** A convolution over a square grid that is stored row by row, with each place's features together. */
export class Layer {
  private readonly sums: Float64Array;
  /** The inputs in reach that are not zero, and where their weights begin. After a ReLU most are zero. */
  private readonly values: Float64Array;
  private readonly rows: Int32Array;

  /** `weights` go by tap, input and output. An output is its sum times its scale, plus its shift. */
  constructor(
    readonly shape: Shape,
    private readonly weights: Int8Array,
    private readonly scales: Float32Array,
    private readonly shifts: Float32Array,
  ) {
    const reach = shape.kernel * shape.kernel * shape.inputs + GROUP;
    this.sums = new Float64Array(shape.outputs);
    this.values = new Float64Array(reach);
    this.rows = new Int32Array(reach);
  }

  apply(given: Float32Array): Float32Array {
    const { inputs, outputs, kernel, stride, padding } = this.shape;
    const { sums, scales, shifts } = this;
    const side = Math.sqrt(given.length / inputs);
    const outSide = Math.floor((side + 2 * padding - kernel) / stride) + 1;
    const out = new Float32Array(outSide * outSide * outputs);
    for (let y = 0, at = 0; y < outSide; y++) {
      for (let x = 0; x < outSide; x++) {
        this.addUp(this.gather(given, side, x * stride - padding, y * stride - padding));
        for (let o = 0; o < outputs; o++) out[at++] = (sums[o] ?? 0) * (scales[o] ?? 0) + (shifts[o] ?? 0);
      }
    }
    return out;
  }

  private gather(given: Float32Array, side: number, left: number, top: number): number {
    const { inputs, outputs, kernel } = this.shape;
    const { values, rows } = this;
    let count = 0;
    for (let y = Math.max(top, 0); y < Math.min(top + kernel, side); y++) {
      for (let x = Math.max(left, 0); x < Math.min(left + kernel, side); x++) {
        const place = (y * side + x) * inputs;
        const tap = ((y - top) * kernel + x - left) * inputs;
        for (let i = 0; i < inputs; i++) {
          const value = given[place + i] ?? 0;
          if (value === 0) continue;
          values[count] = value;
          rows[count++] = (tap + i) * outputs;
        }
      }
    }
    values.fill(0, count, count + GROUP);
    return count;
  }

  private addUp(count: number): void {
    const { sums, values, rows, weights } = this;
    sums.fill(0);
    for (let i = 0; i < count; i += GROUP) {
      const a = values[i] ?? 0;
      const b = values[i + 1] ?? 0;
      const c = values[i + 2] ?? 0;
      const d = values[i + 3] ?? 0;
      const rowA = rows[i] ?? 0;
      const rowB = rows[i + 1] ?? 0;
      const rowC = rows[i + 2] ?? 0;
      const rowD = rows[i + 3] ?? 0;
      for (let o = 0; o < sums.length; o++) {
        const first = a * (weights[rowA + o] ?? 0) + b * (weights[rowB + o] ?? 0);
        const second = c * (weights[rowC + o] ?? 0) + d * (weights[rowD + o] ?? 0);
        sums[o] = (sums[o] ?? 0) + first + second;
      }
    }
  }
}
