import { between, pick } from '../../../../engine/core/random.ts';
import { PROTRACTOR_STEP } from '../../entry.ts';
import { protractorFigure } from '../../figures/protractor.ts';
import { defineSkill, oneOf, whole } from '../../skill.ts';
import { insist } from '../common/draw.ts';
import { IN_DEGREES, say } from './questions/words.ts';

/** The protractor has a number at every multiple of this. */
const NUMBERED = 30;

/** Reading an angle on a protractor, and drawing one. */
export const protractor = defineSkill({
  id: 'protractor',
  standards: ['4.MD.C.6'],
  prerequisites: ['angle-types', 'angle-turns'],
  grades: [3.2, 3.9, 4.4, 4.8],
  params: {
    task: oneOf(['read', 'draw']),
    base: oneOf(['right', 'left']),
    angle: whole(5, 175),
    story: whole(0, 2),
  },

  draw(random, tier) {
    const step = tier === 1 ? NUMBERED : 10;
    const round = step * between(random, 1, 180 / step - 1);
    return {
      task: pick(random, ['read', 'draw'] as const),
      base: tier <= 2 ? 'right' : pick(random, ['right', 'left', 'left'] as const),
      angle: tier === 4 ? round + pick(random, [-PROTRACTOR_STEP, PROTRACTOR_STEP]) : round,
      story: between(random, 0, 2),
    };
  },

  pose({ task, base, angle, story }) {
    insist(angle % PROTRACTOR_STEP === 0, 'an angle that falls on a tick');
    const more = angle % NUMBERED;
    const numbers = { angle, passed: angle - more, more };
    const drawing = protractorFigure(base, angle);
    return {
      prompt: say(`protractor.${task}.${story}`, task === 'draw' ? { angle } : {}),
      ...(task === 'read'
        ? { figure: drawing, entry: IN_DEGREES }
        : { picture: drawing, entry: { kind: 'protractor', base } }),
      answer: String(angle),
      hint: say('protractor.hint'),
      steps: [
        say(`protractor.start.${base}`),
        ...(angle >= NUMBERED ? [say('protractor.follow', numbers)] : []),
        ...(more > 0 ? [say(angle > NUMBERED ? 'protractor.count-on' : 'protractor.count', numbers)] : []),
        say(`protractor.${task}.so`, numbers),
      ],
    };
  },

  mistakes: {
    'wrong-protractor-scale': ({ angle }) => 180 - angle,
    'protractor-ticks-as-ones': ({ task, angle }) =>
      task === 'read' ? angle - (angle % NUMBERED) + (angle % NUMBERED) / PROTRACTOR_STEP : null,
    'protractor-counted-backward'({ angle }) {
      const mirrored = 2 * NUMBERED * Math.round(angle / NUMBERED) - angle;
      return mirrored > 0 && mirrored < 180 ? mirrored : null;
    },
  },
});
