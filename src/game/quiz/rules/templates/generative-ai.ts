import { sumOf } from '../../../../engine/core/numbers.ts';
import { between, pick } from '../../../../engine/core/random.ts';
import { equals, fraction, listed, square, stepped, term, tidy } from './numbers.ts';
import { POSITIVE, templatesOf } from './template.ts';

const template = templatesOf('generative-ai');

const latentSize = template({
  id: 'latent-size',
  difficulty: 'easy',
  places: 0,
  draw(random) {
    const factor = pick(random, [4, 8, 16]);
    const side = (): number => factor * pick(random, [8, 10, 12, 16, 20, 30, 40]);
    return { width: side(), height: side(), factor, channels: pick(random, [2, 4, 8]) };
  },
  pose({ width, height, factor, channels }) {
    const [across, down] = [width / factor, height / factor];
    const cells = across * down;
    const answer = cells * channels;
    const image = `an RGB image of $${width} \\times ${height}$ pixels`;
    return {
      prompts: [
        `An autoencoder takes ${image}, divides each side by ${factor}, and outputs ${channels} channels. How many numbers are in the latent?`,
        `A latent diffusion model makes ${image}. Its latent has ${channels} channels, and its decoder multiplies each side by ${factor}. How many numbers does it denoise?`,
      ],
      answer,
      mistakes: [
        [answer * factor, 'That shrinks one side, not both.'],
        [cells, 'That counts the positions, but not the channels.'],
        [cells * 3, "That keeps the image's 3 channels in place of the latent's."],
        [answer * 3, "That multiplies by the 3 colors too, but the latent's channels replace them."],
        [width * height * 3, 'That is the size of the image itself.'],
        [(across + down) * channels, 'That adds the two sides, where it should multiply.'],
        [answer / factor, 'That shrinks the channels as well as the sides.'],
      ],
      explanation: `Both sides shrink, to $${fraction(width, factor)} = ${across}$ and $${fraction(height, factor)} = ${down}$. Each position holds ${channels} numbers in place of the 3 colors, so there are $${across} \\times ${down} \\times ${channels} = ${answer}$.`,
    };
  },
});

const reparameterization = template({
  id: 'reparameterization',
  difficulty: 'medium',
  places: 2,
  draw: (random) => ({
    mean: stepped(random, -3, 3, 0.5),
    variance: pick(random, [0.04, 0.16, 0.25, 0.36, 0.64, 4, 9]),
    noise: pick(random, [-2, -1.5, -0.5, 0.5, 1.5, 2]),
  }),
  suits: ({ mean }) => mean !== 0,
  pose({ mean, variance, noise }) {
    const spread = tidy(Math.sqrt(variance));
    const answer = mean + spread * noise;
    return {
      prompts: [
        `A VAE's encoder gives one latent a mean of $${mean}$ and a variance of ${variance}. The standard normal draw is $\\epsilon = ${noise}$. What is the reparameterized sample $z$?`,
        `A VAE samples $z$ by the reparameterization trick, with $\\mu = ${mean}$, $\\sigma^2 = ${variance}$ and standard normal noise $\\epsilon = ${noise}$. What is $z$?`,
      ],
      answer,
      mistakes: [
        [mean + variance * noise, 'That scales the noise by the variance, not by its root.'],
        [mean + noise, 'That adds the noise without scaling it.'],
        [spread * noise, 'That scales the noise but does not add the mean.'],
        [spread * (mean + noise), 'That scales the mean as well as the noise.'],
        [(noise - mean) / spread, 'That standardizes the noise, which is the reverse step.'],
        [mean + noise / spread, 'That divides by the standard deviation, where it should multiply.'],
        [mean, 'That is the mean, with no noise added.'],
      ],
      explanation: `The sample is $\\mu + \\sigma\\epsilon$, which keeps the randomness outside the path of the gradient. The standard deviation is $\\sqrt{${variance}} = ${spread}$, so $z = ${mean} + ${spread} \\times ${term(noise)} ${equals(answer)}$.`,
    };
  },
});

const guidance = template({
  id: 'guidance',
  difficulty: 'hard',
  places: 1,
  draw: (random) => ({
    plain: stepped(random, -0.9, 0.9, 0.1),
    prompted: stepped(random, -0.9, 0.9, 0.1),
    scale: between(random, 2, 8),
  }),
  suits: ({ plain, prompted }) => plain !== 0 && prompted !== 0 && plain !== prompted,
  pose({ plain, prompted, scale }) {
    const gap = prompted - plain;
    const answer = plain + scale * gap;
    const ask = `What does classifier-free guidance give at scale ${scale}, where scale 1 gives the conditional prediction?`;
    return {
      prompts: [
        `For one pixel, a diffusion model predicts noise of $${plain}$ without the prompt and $${prompted}$ with it. ${ask}`,
        `In one latent value, a denoiser's unconditional prediction is $${plain}$ and its conditional one is $${prompted}$. ${ask}`,
      ],
      answer,
      mistakes: [
        [
          prompted + scale * gap,
          'That starts from the conditional prediction, so scale 1 would overshoot it.',
        ],
        [plain - scale * gap, 'That pushes away from the prompt.'],
        [scale * gap, 'That is the push alone. Add it to the unconditional prediction.'],
        [scale * prompted, 'That scales the conditional prediction, not the difference.'],
        [plain + scale * prompted, 'That does not subtract the unconditional prediction before scaling.'],
        [prompted - scale * gap, 'That swaps the two predictions.'],
        [prompted, 'That is the result at scale 1.'],
      ],
      explanation: `The prompt changes the prediction by $${prompted} - ${term(plain)} = ${tidy(gap)}$. Guidance starts from the unconditional prediction and exaggerates that change: $${plain} + ${scale} \\times ${term(gap)} ${equals(answer)}$.`,
    };
  },
});

const diffusionNoising = template({
  id: 'diffusion-noising',
  difficulty: 'very-hard',
  places: 2,
  draw: (random) => ({
    // Each pair's product and its complement both have exact roots.
    betas: pick(random, [
      [0.2, 0.2],
      [0.1, 0.6],
      [0.2, 0.55],
      [0.25, 0.52],
      [0.28, 0.5],
      [0.4, 0.4],
    ] as const),
    clean: pick(random, [-2, -1.5, -1, -0.8, -0.4, 0.3, 0.5, 0.9, 1, 2]),
    noise: pick(random, [-2, -1.5, -1, -0.5, 0.5, 1, 1.5, 2]),
  }),
  pose({ betas, clean, noise }) {
    const mixed = (share: number): number => Math.sqrt(share) * clean + Math.sqrt(1 - share) * noise;
    const kept = tidy((1 - betas[0]) * (1 - betas[1]));
    const [ofClean, ofNoise] = [tidy(Math.sqrt(kept)), tidy(Math.sqrt(1 - kept))];
    const schedule = `$\\beta_1 = ${betas[0]}$ and $\\beta_2 = ${betas[1]}$`;
    return {
      prompts: [
        `A variance-preserving diffusion has ${schedule}. You noise $x_0 = ${clean}$ straight to step 2 with one standard normal draw, $\\epsilon = ${noise}$. What is $x_2$?`,
        `A DDPM's noise schedule begins ${schedule}. In training, a pixel $x_0 = ${clean}$ is sent to step 2 in closed form, with $\\epsilon = ${noise}$. What is $x_2$?`,
      ],
      answer: mixed(kept),
      mistakes: [
        [kept * clean + (1 - kept) * noise, 'That mixes by the variances, not by their roots.'],
        [mixed(1 - kept), 'That swaps the weights of the signal and the noise.'],
        [mixed(1 - betas[1]), "That uses the second step's noise level, not the two combined."],
        [mixed(1 - sumOf(betas)), 'That adds the noise levels. It is the shares kept that multiply.'],
        [clean + ofNoise * noise, 'That adds noise without shrinking the signal.'],
        [ofClean * clean + noise, 'That shrinks the signal but does not scale the noise.'],
        [ofClean * clean + (1 - kept) * noise, 'That scales the noise by its variance, not by the root.'],
      ],
      explanation: `The shares of variance kept multiply: $\\bar\\alpha = ${tidy(1 - betas[0])} \\times ${tidy(1 - betas[1])} = ${kept}$. The signal is scaled by $\\sqrt{\\bar\\alpha}$ and the noise by $\\sqrt{1 - \\bar\\alpha}$: $${ofClean} \\times ${term(clean)} + ${ofNoise} \\times ${term(noise)} ${equals(mixed(kept))}$.`,
    };
  },
});

const frechetDistance = template({
  id: 'frechet-distance',
  difficulty: 'expert',
  places: 0,
  range: POSITIVE,
  draw(random) {
    const variances = (): [number, number] => [square(between(random, 1, 5)), square(between(random, 1, 5))];
    return { gaps: [between(random, 1, 4), between(random, 2, 5)], real: variances(), made: variances() };
  },
  suits: ({ real, made }) => real[0] !== made[0] && real[1] !== made[1],
  pose({ gaps, real, made }) {
    const over = (measure: (first: number, second: number) => number): number =>
      measure(real[0], made[0]) + measure(real[1], made[1]);
    const ofMeans = sumOf(gaps.map(square));
    const ofSpreads = over((first, second) => square(Math.sqrt(first) - Math.sqrt(second)));
    const traces = sumOf([...real, ...made]);
    const spreadGap = (place: 0 | 1): string => `(${Math.sqrt(real[place])} - ${Math.sqrt(made[place])})^2`;
    return {
      prompts: [
        `Two uncorrelated features have variances ${listed(real)} in real images, and ${listed(made)} in generated ones. Their means differ by ${listed(gaps)}. What is the FID, the squared Fréchet distance between the fitted Gaussians?`,
        `Real and generated features fit 2D Gaussians with diagonal covariances. The real variances are ${listed(real)}, the generated ones ${listed(made)}, and the means differ by ${listed(gaps)}. What is the squared Fréchet distance?`,
      ],
      answer: ofMeans + ofSpreads,
      mistakes: [
        [ofMeans, 'That compares the means alone, and would miss a loss of variety.'],
        [ofSpreads, 'That compares the spreads alone.'],
        [sumOf(gaps) + ofSpreads, 'That does not square the gaps between the means.'],
        [ofMeans + traces, 'That leaves out the cross term, so even equal spreads would cost something.'],
        [ofMeans + over((a, b) => Math.abs(a - b)), 'That takes the gaps between the variances.'],
        [
          ofMeans + over((a, b) => square(a - b)),
          'That squares the gaps in variance, not in standard deviation.',
        ],
        [
          ofMeans + traces - over((a, b) => Math.sqrt(a * b)),
          'That subtracts the cross term once, not twice.',
        ],
      ],
      explanation: `With diagonal covariances, each feature adds its squared gap in mean and its squared gap in standard deviation. The means give $${gaps.map((gap) => `${gap}^2`).join(' + ')} = ${ofMeans}$, and the spreads $${spreadGap(0)} + ${spreadGap(1)} = ${ofSpreads}$, which makes ${ofMeans + ofSpreads}.`,
    };
  },
});

export const GENERATIVE_AI = [latentSize, reparameterization, guidance, diffusionNoising, frechetDistance];
