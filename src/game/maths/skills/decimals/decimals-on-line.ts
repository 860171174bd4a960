import { upTo } from '../../../../engine/core/numbers.ts';
import { between, pick, type Random } from '../../../../engine/core/random.ts';
import type { LineEntry } from '../../entry.ts';
import { numberLine } from '../../figures/number-line.ts';
import { defineSkill, oneOf, whole } from '../../skill.ts';
import { insist } from '../common/draw.ts';
import { message } from '../common/words.ts';
import { DECIMAL, written, writtenText } from './common/hundredths.ts';

/** `start` and `step` are in hundredths. */
interface Scale {
  start: number;
  step: number;
  gaps: number;
}

const GUIDED_LABELS = [0, 1, 5, 10];

function labelsOf(gaps: number, isGuided: boolean): number[] {
  if (isGuided) return GUIDED_LABELS;
  return gaps === 10 ? [0, 10] : [0, 10, 20];
}

function drawScale(random: Random, tier: number): Scale {
  if (tier === 1) return { start: 0, step: 10, gaps: 10 };
  if (tier === 2) return { start: 100 * between(random, 0, 4), step: 10, gaps: pick(random, [10, 20]) };
  if (tier === 3) return { start: 10 * between(random, 0, 9), step: 1, gaps: 10 };
  return pick(random, [
    { start: 10 * between(random, 0, 8), step: 1, gaps: 20 },
    { start: 10 * between(random, 9, 48), step: 1, gaps: 20 },
    { start: 100 * between(random, 0, 2), step: 5, gaps: 20 },
  ]);
}

/** Placing and reading tenths and hundredths on a number line. */
export const decimalsOnLine = defineSkill({
  id: 'decimals-on-line',
  standards: ['4.NF.C.6', '4.N.6'],
  prerequisites: ['decimal-models', 'fractions-on-line'],
  grades: [3.1, 4.0, 4.4, 4.8],
  params: {
    task: oneOf(['place', 'read']),
    wording: oneOf(['guided', 'plain', 'gem', 'snail']),
    start: whole(0, 900),
    step: whole(1, 10),
    gaps: whole(10, 20),
    tick: whole(1, 19),
  },

  draw(random, tier) {
    const scale = drawScale(random, tier);
    const labeled = labelsOf(scale.gaps, tier === 1);
    const bare = upTo(scale.gaps).filter((tick) => !labeled.includes(tick));
    return {
      task: pick(random, ['place', 'read'] as const),
      wording: tier === 1 ? ('guided' as const) : pick(random, ['plain', 'gem', 'snail'] as const),
      ...scale,
      tick: pick(random, bare),
    };
  },

  pose({ task, wording, start, step, gaps, tick }) {
    insist(gaps % 10 === 0 && tick < gaps, 'the point must be on the line');
    const valueAt = (place: number): number => start + place * step;
    const entry: LineEntry = {
      kind: 'line',
      ticks: Array.from({ length: gaps + 1 }, (_, place) => written(valueAt(place))),
      labeled: labelsOf(gaps, wording === 'guided'),
    };
    const decimal = written(valueAt(tick));
    const from = tick - (tick % 10);
    const span = { from: written(valueAt(from)), to: written(valueAt(from + 10)) };
    const working = {
      prompt: message(`decimals-on-line.${task}.${wording}`, { decimal }),
      hint: message(`decimals-on-line.hint.${wording === 'guided' ? 'guided' : 'gaps'}`, span),
      steps: [
        message('decimals-on-line.step.gaps', span),
        message('decimals-on-line.step.each', { step: written(step) }),
        message('decimals-on-line.step.count', {
          from: span.from,
          gaps: tick - from,
          moved: written((tick - from) * step),
        }),
        message('decimals-on-line.step.land', { decimal }),
      ],
      picture: numberLine(entry, tick),
    };
    return task === 'place'
      ? { ...working, entry, answer: String(tick) }
      : { ...working, figure: numberLine(entry, tick), entry: DECIMAL, answer: writtenText(valueAt(tick)) };
  },

  mistakes: {
    'counts-decimal-ticks': ({ task, start, step, tick }) =>
      task === 'read' ? writtenText(start + (tick + 1) * step) : tick - 1,
    'gap-taken-for-tenth': ({ task, start, step, tick }) => {
      const counted = tick % 10;
      return task === 'read' ? writtenText(start + (tick - counted) * step + counted * 10) : null;
    },
  },
});
