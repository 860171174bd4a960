import { exponential } from '../../../engine/core/exponential.ts';

/** Within a few parts in a million, over the range that matters to the models. */
export function exp(x: number): number {
  return exponential(x, 24);
}

export function sigmoid(x: number): number {
  return 1 / (1 + exp(-x));
}

export function tanh(x: number): number {
  return 2 * sigmoid(2 * x) - 1;
}

/** Chances that add up to 1. A temperature under 1 favors the best scores. */
export function softmax(scores: Float32Array, temperature = 1): Float32Array {
  const best = Math.max(...scores);
  const odds = scores.map((score) => exp((score - best) / temperature));
  const total = odds.reduce((sum, each) => sum + each, 0);
  return odds.map((each) => each / total);
}

/** In place. */
export function relu(values: Float32Array): Float32Array {
  for (let i = 0; i < values.length; i++) values[i] = Math.max(0, values[i] ?? 0);
  return values;
}
