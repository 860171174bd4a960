const total = (values) => values.reduce((a, b) => a + b, 0);
const mean = (values) => total(values) / values.length;
const upTo = (count) => Array.from({ length: count }, (_, place) => place);

/** Where a convex function is least, by ternary search. */
function minimize(loss, low, high) {
  while (high - low > 1e-7) {
    const third = (high - low) / 3;
    if (loss(low + third) < loss(high - third)) high -= third;
    else low += third;
  }
  return low;
}

/** Each template's answer from its givens, by another route than the template's own. */
export const KEYS = {
  'standard-error': ({ size, spread }) => Math.sqrt(size * (spread / size) ** 2),
  'sample-variance': ({ values }) =>
    total(values.flatMap((a) => values.map((b) => (a - b) ** 2))) / (2 * 5 * 4),
  bayes({ base, hit, alarm }) {
    const odds = (base / (100 - base)) * (hit / alarm);
    return odds / (1 + odds);
  },
  'combined-variance'({ varX, varY, covariance, a, b }) {
    const weights = [a, -b];
    const matrix = [
      [varX, covariance],
      [covariance, varY],
    ];
    return total(matrix.flatMap((row, i) => row.map((entry, j) => weights[i] * entry * weights[j])));
  },
  'posterior-mean': ({ prior, priorVariance, size, noise, observed }) =>
    minimize((mu) => (mu - prior) ** 2 / priorVariance + (size * (mu - observed) ** 2) / noise, 0, 100),

  'precision-recall': ({ metric, tp, fp, fn }) => 1 / (1 + { precision: fp, recall: fn }[metric] / tp),
  'f1-score': ({ precision, recall }) => 1 / mean([1 / precision, 1 / recall]),
  'gini-split': ({ left, right }) =>
    total([left, right].map((node) => total(node) * (1 - total(node.map((n) => (n / total(node)) ** 2))))) /
    total([...left, ...right]),
  'ridge-slope': ({ first, second, penalty }) =>
    minimize((w) => total([first, second].map(([x, y]) => (y - w * x) ** 2)) + penalty * w ** 2, -20, 20),

  'dense-parameters': ({ inputs, hidden, outputs }) =>
    total([...upTo(hidden).map(() => inputs + 1), ...upTo(outputs).map(() => hidden + 1)]),
  'convolution-size'({ width, kernel, stride, padding }) {
    let windows = 0;
    for (let start = -padding; start + kernel <= width + padding; start += stride) windows++;
    return windows;
  },
  'gradient-step'({ weight, input, target, rate }) {
    const loss = (w) => (w * input - target) ** 2;
    return weight - (rate * (loss(weight + 0.01) - loss(weight - 0.01))) / 0.02;
  },
  'receptive-field'({ kernels, strides, dilation }) {
    let read = [0];
    for (const layer of [2, 1, 0]) {
      const taps = upTo(kernels[layer]).map((tap) => tap * (layer === 2 ? dilation : 1));
      read = read.flatMap((place) => taps.map((tap) => place * strides[layer] + tap));
    }
    return Math.max(...read) + 1;
  },

  'discounted-return': ({ rewards, discount }) => rewards.reduceRight((later, now) => now + discount * later),
  'epsilon-greedy': ({ epsilon, actions, steps }) => steps * (1 - (epsilon * (actions - 1)) / actions),
  'q-learning': ({ old, reward, taken, best, rate, discount }) =>
    (1 - rate) * old + rate * (reward + discount * Math.max(taken, best)),
  'generalized-advantage'({ rewards, values, discount, lambda }) {
    const oneStep = rewards[0] + discount * values[1];
    const whole = rewards[0] + discount * rewards[1];
    return (1 - lambda) * oneStep + lambda * whole - values[0];
  },

  'ngram-count': ({ texts, length, order }) =>
    texts * upTo(length).filter((start) => start + order <= length).length,
  'tf-idf': ({ count, holding, documents }) => count * (Math.log2(documents) - Math.log2(holding)),
  smoothing({ pair, context, vocabulary, added }) {
    const counts = [pair, context - pair, ...upTo(vocabulary - 2).fill(0)].map((count) => count + added);
    return counts[0] / total(counts);
  },
  perplexity: ({ odds }) => Math.exp(-mean(odds.map((value) => Math.log(1 / value)))),

  'attention-cost': ({ tokens, attention, rest, longer }) =>
    (attention / tokens ** 2) * longer ** 2 + (rest / tokens) * longer,
  'lora-size': ({ matrices, inputs, outputs, rank }) =>
    total(upTo(matrices).flatMap(() => [inputs * rank, rank * outputs])),
  'top-p'({ percents, cutoff }) {
    const kept = [...percents].sort((a, b) => b - a);
    while (total(kept.slice(0, -1)) / 100 >= cutoff) kept.pop();
    return percents[0] / total(kept);
  },
  'kv-cache': ({ layers, sharedHeads, headSize, tokens }) =>
    (2 * layers * tokens * sharedHeads * headSize * Uint16Array.BYTES_PER_ELEMENT) / 2 ** 20,
  'speculative-decoding': ({ drafted, acceptance, draftTime, targetTime }) =>
    (1 - acceptance ** (drafted + 1)) / (1 - acceptance) / (1 + (drafted * draftTime) / targetTime),

  'latent-size': ({ width, height, factor, channels }) => (width * height * channels) / factor ** 2,
  reparameterization: ({ mean, variance, noise }) => mean + Math.exp(Math.log(variance) / 2) * noise,
  guidance: ({ plain, prompted, scale }) => scale * prompted + (1 - scale) * plain,
  'diffusion-noising'({ betas, clean, noise }) {
    const signal = betas.reduce((x, beta) => Math.sqrt(1 - beta) * x, clean);
    const variance = betas.reduce((v, beta) => (1 - beta) * v + beta, 0);
    return signal + Math.sqrt(variance) * noise;
  },
  'frechet-distance': ({ gaps, real, made }) =>
    Math.hypot(...gaps) ** 2 + total([0, 1].map((i) => real[i] + made[i] - 2 * Math.sqrt(real[i] * made[i]))),
};
