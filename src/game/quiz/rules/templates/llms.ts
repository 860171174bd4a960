import { sumOf } from '../../../../engine/core/numbers.ts';
import { between, pick } from '../../../../engine/core/random.ts';
import { equals, fraction, listed, power, square, stepped, tidy } from './numbers.ts';
import { POSITIVE, PROBABILITY, templatesOf } from './template.ts';

const template = templatesOf('llms');

const attentionCost = template({
  id: 'attention-cost',
  difficulty: 'medium',
  places: 0,
  draw(random) {
    const tokens = pick(random, [500, 1000, 2000]);
    return {
      tokens,
      attention: between(random, 2, 12),
      rest: stepped(random, 10, 50, 5),
      longer: tokens * between(random, 2, 5),
    };
  },
  pose({ tokens, attention, rest, longer }) {
    const factor = longer / tokens;
    const squared = square(factor);
    const answer = attention * squared + rest * factor;
    const ask = `If time follows the operation count, how many ms do both take for ${longer} tokens?`;
    return {
      prompts: [
        `A transformer reads ${tokens} tokens. Full attention between them takes ${attention} ms, and the feed-forward layers take ${rest} ms. ${ask}`,
        `On a prompt of ${tokens} tokens, a profile shows ${attention} ms for dense attention scores and ${rest} ms for the MLP blocks. ${ask}`,
      ],
      answer,
      mistakes: [
        [
          (attention + rest) * factor,
          'That scales attention linearly, but it compares every pair of tokens.',
        ],
        [(attention + rest) * squared, 'That makes both parts quadratic, but only attention is.'],
        [attention * squared + rest, 'That holds the per-token layers fixed, but they run on each token.'],
        [attention * factor + rest * squared, 'That swaps the linear part and the quadratic part.'],
        [attention * squared, 'That is the time for attention alone.'],
        [attention * squared * factor + rest * factor, 'That makes attention cubic in the length.'],
      ],
      explanation: `The text is ${factor} times as long. Attention compares every pair of tokens, so it costs ${squared} times as much. The other layers treat each token alone, so they cost ${factor} times as much: $${squared} \\times ${attention} + ${factor} \\times ${rest} = ${answer}$.`,
    };
  },
});

const loraSize = template({
  id: 'lora-size',
  difficulty: 'hard',
  places: 0,
  draw: (random) => ({
    matrices: pick(random, [2, 3, 4, 5, 6, 10, 12]),
    inputs: stepped(random, 100, 500, 100),
    outputs: stepped(random, 200, 800, 100),
    rank: pick(random, [2, 4, 8, 16]),
  }),
  suits: ({ inputs, outputs }) => inputs !== outputs,
  pose({ matrices, inputs, outputs, rank }) {
    const each = rank * (inputs + outputs);
    const answer = matrices * each;
    const full = matrices * inputs * outputs;
    return {
      prompts: [
        `LoRA of rank ${rank} adapts ${matrices} weight matrices, each mapping ${inputs} inputs to ${outputs} outputs. Nothing else is trained. How many parameters are trained?`,
        `You freeze a model and give ${matrices} of its $${outputs} \\times ${inputs}$ matrices a LoRA adapter each, of rank ${rank}. How many trainable parameters are there?`,
      ],
      answer,
      mistakes: [
        [matrices * rank * inputs, 'That counts the factor that projects down, but not the one back up.'],
        [matrices * rank * outputs, 'That counts the factor that projects up, but not the one down.'],
        [each, 'That is the size of one adapter.'],
        [answer / rank, 'That is the count for rank 1.'],
        [full, 'That is the size of the full update, which LoRA never trains directly.'],
        [full + answer, 'That includes the frozen weights.'],
        [2 * answer, 'That doubles for the two factors, which the sum already covers.'],
        [2 * matrices * rank * Math.max(inputs, outputs), 'That treats each matrix as square.'],
      ],
      explanation: `Each update is the product of two thin matrices, $${outputs} \\times ${rank}$ and $${rank} \\times ${inputs}$, which hold $${rank}(${outputs} + ${inputs}) = ${each}$ numbers. In all, that makes $${matrices} \\times ${each} = ${answer}$.`,
    };
  },
});

const topP = template({
  id: 'top-p',
  difficulty: 'hard',
  places: 2,
  range: PROBABILITY,
  draw(random) {
    const likelier = [between(random, 32, 48), between(random, 20, 28), between(random, 12, 17)];
    const left = 100 - sumOf(likelier);
    const last = between(random, 1, Math.floor((left - 1) / 2));
    return { percents: [...likelier, left - last, last], cutoff: stepped(random, 0.5, 0.9, 0.05) };
  },
  // No running total lands on the cutoff, where samplers differ.
  suits: ({ percents, cutoff }) =>
    percents.every(
      (percent, place) =>
        percent < (percents[place - 1] ?? 100) && sumOf(percents.slice(0, place + 1)) !== tidy(100 * cutoff),
    ) && sumOf(percents.slice(0, -1)) > 100 * cutoff,
  pose({ percents, cutoff }) {
    const mass = (count: number): number => sumOf(percents.slice(0, count));
    const kept = percents.findIndex((_, count) => mass(count) > 100 * cutoff);
    const top = mass(1);
    const answer = top / mass(kept);
    const chances = listed(percents.map((percent) => `${percent}%`));
    return {
      prompts: [
        `The next token has five candidates, with probabilities ${chances}. Under top-$p$ sampling with $p = ${cutoff}$, what is the probability that the first is chosen?`,
        `A model gives five tokens ${chances}. You use nucleus sampling with $p = ${cutoff}$. With what probability is the likeliest token drawn?`,
      ],
      answer,
      mistakes: [
        [top / 100, 'That does not renormalize the tokens that are kept.'],
        [top / mass(kept - 1), 'That drops the token that carries the total past $p$. It is kept.'],
        [top / 100 / cutoff, 'That divides by $p$, not by the total that is really kept.'],
        [top / mass(kept + 1), 'That keeps one token too many.'],
        [1 / kept, 'That draws evenly among the tokens that are kept.'],
        [(top + (100 - mass(kept)) / kept) / 100, 'That shares the cut mass equally, not in proportion.'],
        [(top + 100 - mass(kept)) / 100, 'That gives all of the cut mass to the likeliest token.'],
        [mass(kept) / 100, 'That is the total of the tokens that are kept.'],
      ],
      explanation: `The sampler keeps the fewest top tokens whose total reaches $p$. That takes ${kept} of them: $${percents.slice(0, kept).join(' + ')} = ${mass(kept)}$ percent. They are then rescaled to add up to 1, so the first gets $${fraction(top, mass(kept))} ${equals(answer)}$.`,
    };
  },
});

const KIB = 1024;

const kvCache = template({
  id: 'kv-cache',
  difficulty: 'very-hard',
  places: 0,
  draw: (random) => ({
    layers: pick(random, [10, 12, 16, 20, 24, 30, 32, 40]),
    queryHeads: pick(random, [16, 24, 32]),
    sharedHeads: pick(random, [2, 4, 8]),
    headSize: pick(random, [64, 128]),
    tokens: KIB * pick(random, [1, 2, 4, 8]),
  }),
  pose({ layers, queryHeads, sharedHeads, headSize, tokens }) {
    const perLayer = (2 * sharedHeads * headSize * 2) / KIB;
    const answer = (perLayer * layers * tokens) / KIB;
    const model = `${layers} layers, each with ${queryHeads} query heads and ${sharedHeads} key-value heads of size ${headSize}`;
    return {
      prompts: [
        `A decoder has ${model}. At 2 bytes a number, how many MiB does its KV cache take for ${tokens} tokens?`,
        `You serve a model with ${model}. How many MiB of 16-bit KV cache does one chat of ${tokens} tokens need?`,
      ],
      answer,
      mistakes: [
        [answer / 2, 'That loses a factor of 2: there are keys and values, and 2 bytes to a number.'],
        [
          (answer * queryHeads) / sharedHeads,
          'That caches for each query head, but they share keys and values.',
        ],
        [answer / layers, 'That is the cache of one layer.'],
        [answer / sharedHeads, 'That is the cache of one key-value head in each layer.'],
        [answer / 4, 'That counts the numbers in the keys, not the bytes in keys and values.'],
        [
          answer * (1 + queryHeads / sharedHeads / 2),
          'That caches the queries too, but they are never reused.',
        ],
        [answer * 8, 'That counts bits, not bytes.'],
        [answer * 2, 'That is the size at 4 bytes a number.'],
      ],
      explanation: `In each layer, a token stores a key and a value for each key-value head: $2 \\times ${sharedHeads} \\times ${headSize}$ numbers of 2 bytes, or ${perLayer} KiB. Query heads add nothing. As 1024 KiB make a MiB, the cache takes $${perLayer} \\times ${layers} \\times ${tokens / KIB} = ${answer}$ MiB.`,
    };
  },
});

const speculativeDecoding = template({
  id: 'speculative-decoding',
  difficulty: 'expert',
  places: 2,
  range: POSITIVE,
  draw: (random) => ({
    drafted: between(random, 2, 4),
    acceptance: stepped(random, 0.5, 0.9, 0.1),
    draftTime: between(random, 2, 6),
    targetTime: stepped(random, 20, 60, 10),
  }),
  pose({ drafted, acceptance, draftTime, targetTime }) {
    const reached = Array.from({ length: drafted + 1 }, (_, place) => tidy(power(acceptance, place)));
    const tokens = sumOf(reached);
    const round = targetTime + drafted * draftTime;
    const speedup = (gained: number): number => (gained * targetTime) / round;
    return {
      prompts: [
        `In speculative decoding, ${drafted} tokens are drafted at ${draftTime} ms each. A target pass takes ${targetTime} ms, checks them, and adds one token of its own. Each draft token that is reached is accepted with probability ${acceptance}. What is the long-run speedup over the target alone?`,
      ],
      answer: speedup(tokens),
      mistakes: [
        [tokens, 'That is the tokens gained in a round. It treats drafting as free.'],
        [speedup(tokens - 1), "That leaves out the target's own token."],
        [speedup(1 + drafted * acceptance), 'That keeps draft tokens that come after a rejection.'],
        [speedup(drafted + 1), 'That assumes that every draft token is accepted.'],
        [
          speedup(1 + drafted * power(acceptance, drafted)),
          'That keeps a draft only if all of it is accepted.',
        ],
        [
          speedup(tokens - power(acceptance, drafted)),
          "That omits the target's token after a perfect draft.",
        ],
        [(tokens * targetTime) / (targetTime + draftTime), 'That pays for one draft step, not for each.'],
      ],
      explanation: `A draft token counts only if those before it were accepted too, and the target adds one, so a round yields $${reached.join(' + ')} = ${tidy(tokens)}$ tokens on average. It takes ${round} ms, so the speedup is $${fraction(`${tidy(tokens)} \\times ${targetTime}`, round)} ${equals(speedup(tokens))}$.`,
    };
  },
});

export const LLMS = [attentionCost, loraSize, topP, kvCache, speculativeDecoding];
