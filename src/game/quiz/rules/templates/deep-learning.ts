import { between, pick } from '../../../../engine/core/random.ts';
import { equals, fraction, listed, square, stepped, term, tidy } from './numbers.ts';
import { POSITIVE, templatesOf } from './template.ts';

const template = templatesOf('deep-learning');

const denseParameters = template({
  id: 'dense-parameters',
  difficulty: 'easy',
  places: 0,
  draw: (random) => ({
    inputs: between(random, 3, 20),
    hidden: pick(random, [4, 5, 6, 8, 10, 20, 30]),
    outputs: between(random, 2, 6),
  }),
  pose({ inputs, hidden, outputs }) {
    const weights = inputs * hidden + hidden * outputs;
    const answer = weights + hidden + outputs;
    const ask = 'Both layers have biases. How many parameters does it learn?';
    return {
      prompts: [
        `A fully connected network has ${inputs} inputs, one hidden layer of ${hidden} units and ${outputs} outputs. ${ask}`,
        `A classifier passes ${inputs} features through a dense layer of ${hidden} units, and then a dense layer that scores ${outputs} classes. ${ask}`,
      ],
      answer,
      mistakes: [
        [weights, 'That counts the weights but no biases.'],
        [weights + hidden, "That leaves out the output layer's biases."],
        [weights + 2, 'That gives each layer one bias. Each unit has its own.'],
        [inputs * hidden + hidden, 'That counts the first layer alone.'],
        [answer + inputs, 'That gives the inputs biases too, but they compute nothing.'],
        [2 * weights, 'That gives each weight a bias. There is one for each unit.'],
        [inputs * hidden * outputs, 'That counts the paths through the network, not its weights.'],
        [answer + inputs * outputs, 'That also joins the inputs straight to the outputs.'],
      ],
      explanation: `Each unit has a weight for each of its inputs, and one bias. The first layer has $(${inputs} + 1) \\times ${hidden} = ${(inputs + 1) * hidden}$ and the second $(${hidden} + 1) \\times ${outputs} = ${(hidden + 1) * outputs}$, which makes ${answer}.`,
    };
  },
});

const convolutionSize = template({
  id: 'convolution-size',
  difficulty: 'medium',
  places: 0,
  draw: (random) => ({
    width: between(random, 16, 96),
    kernel: pick(random, [3, 4, 5, 7]),
    stride: between(random, 2, 3),
    padding: between(random, 1, 3),
  }),
  suits: ({ kernel, padding }) => 2 * padding < kernel,
  pose({ width, kernel, stride, padding }) {
    const padded = width + 2 * padding;
    const places = (length: number): number => Math.floor((length - kernel) / stride) + 1;
    const answer = places(padded);
    return {
      prompts: [
        `An image ${width} pixels wide enters a convolution with kernel size ${kernel}, stride ${stride} and padding ${padding} on each side. How wide is the output?`,
        `A signal of ${width} samples enters a 1D convolution with kernel size ${kernel}, stride ${stride} and padding ${padding} at each end. How long is the output?`,
      ],
      answer,
      mistakes: [
        [answer - 1, "That counts the kernel's moves, but not its first position."],
        [places(width), 'That leaves out the padding.'],
        [places(width + padding), 'That pads one side, not both.'],
        [places(width - 2 * padding), 'That subtracts the padding, which in fact adds room.'],
        [Math.floor((width - kernel) / stride), 'That leaves out both the padding and the first position.'],
        [Math.ceil((padded - kernel) / stride) + 1, 'That rounds up, but a window must fit entirely.'],
        [padded - kernel + 1, 'That is the size with a stride of 1.'],
        [Math.floor(padded / stride) + 1, "That does not subtract the kernel's width."],
        [places(width) + 2 * padding, 'That pads the output, not the input.'],
      ],
      explanation: `Padded, the input is ${padded} long, so the kernel can slide $${padded} - ${kernel} = ${padded - kernel}$ places. Count its whole strides, and add its first position: $\\lfloor ${fraction(padded - kernel, stride)} \\rfloor + 1 = ${answer}$.`,
    };
  },
});

const gradientStep = template({
  id: 'gradient-step',
  difficulty: 'hard',
  places: 2,
  draw: (random) => ({
    weight: stepped(random, 0.5, 4, 0.5),
    input: between(random, 2, 4),
    target: between(random, 1, 12),
    rate: pick(random, [0.01, 0.02, 0.05, 0.1]),
  }),
  suits: ({ weight, input, target }) => weight * input !== target,
  pose({ weight, input, target, rate }) {
    const error = weight * input - target;
    const gradient = 2 * error * input;
    const answer = weight - rate * gradient;
    return {
      prompts: [
        `The loss is $(wx - y)^2$, with $w = ${weight}$, $x = ${input}$ and $y = ${target}$. What is $w$ after one step of gradient descent with learning rate ${rate}?`,
        `A linear neuron with no bias has weight ${weight}. It sees input ${input} and target ${target}, and its loss is $(\\hat{y} - y)^2$. What is its weight after one plain SGD step with learning rate ${rate}?`,
      ],
      answer,
      mistakes: [
        [weight + rate * gradient, 'That adds the gradient, and so climbs the loss.'],
        [weight - (rate * gradient) / 2, 'That drops the 2 that comes from the square.'],
        [weight - rate * 2 * error, 'That drops the input, which the chain rule brings in.'],
        [weight - gradient, 'That leaves out the learning rate.'],
        [-rate * gradient, 'That is the change in the weight, not its new value.'],
        [weight - rate * square(error), 'That steps by the loss, not by its gradient.'],
        [weight - rate * 2 * error * weight, 'That uses the gradient with respect to the input.'],
      ],
      explanation: `The error is $${weight} \\times ${input} - ${target} = ${error}$. By the chain rule, the gradient is twice the error times the input: $2 \\times ${term(error)} \\times ${input} = ${gradient}$. Step against it: $${weight} - ${rate} \\times ${term(gradient)} = ${tidy(answer)}$.`,
    };
  },
});

const receptiveField = template({
  id: 'receptive-field',
  difficulty: 'expert',
  places: 0,
  range: POSITIVE,
  draw(random) {
    const kernel = (): number => pick(random, [3, 5, 7]);
    return {
      kernels: [kernel(), kernel(), kernel()] as const,
      strides: [between(random, 2, 3), between(random, 1, 3), between(random, 1, 2)] as const,
      dilation: between(random, 2, 3),
    };
  },
  pose({ kernels, strides, dilation }) {
    const [first, second, third] = [kernels[0] - 1, kernels[1] - 1, kernels[2] - 1];
    const jump = strides[0] * strides[1];
    const early = 1 + first + second * strides[0];
    const late = third * dilation;
    const answer = early + late * jump;
    const layers = `have kernel sizes ${listed(kernels)}, and strides ${listed(strides)}, in that order. The last alone is dilated, by ${dilation}.`;
    return {
      prompts: [
        `Three stacked convolutions ${layers} How many input pixels wide is one output's receptive field?`,
        `An audio model's three 1D convolutions ${layers} How many input samples does one output's receptive field span?`,
      ],
      answer,
      mistakes: [
        [1 + first + second + late, 'That ignores the strides.'],
        [early + third * jump, 'That ignores the dilation.'],
        [early + late * strides[1], 'That uses just the previous stride. Earlier strides multiply.'],
        [answer - 1, 'That adds up the growth, but not the one position that it starts from.'],
        [
          1 + first * strides[0] + second * jump + late * jump * strides[2],
          "That applies each layer's stride to itself. A stride affects only later layers.",
        ],
        [early + (kernels[2] * dilation - 1) * jump, 'A dilated kernel spans $d(k - 1) + 1$, not $dk$.'],
        [
          kernels[0] + kernels[1] * strides[0] + kernels[2] * dilation * jump,
          'That grows the field by $k$ steps a layer, not by $k - 1$.',
        ],
        [kernels[0] * kernels[1] * (late + 1), 'That multiplies the spans, as if windows never overlapped.'],
      ],
      explanation: `Start from 1. Each layer adds $k - 1$, times its dilation, times the product of the strides before it. The layers add ${first}, then $${second} \\times ${strides[0]} = ${second * strides[0]}$, then $${third} \\times ${dilation} \\times ${jump} = ${late * jump}$, so $r ${equals(answer)}$. The last stride does not matter.`,
    };
  },
});

export const DEEP_LEARNING = [denseParameters, convolutionSize, gradientStep, receptiveField];
