import { between, chance, pick } from '../../../../engine/core/random.ts';
import type { Message } from '../../../../text/message.ts';
import type { LineEntry } from '../../entry.ts';
import { numberLine } from '../../figures/number-line.ts';
import { fraction, mixed, mixedText, wholesAndText, wholesOf } from '../../numerals.ts';
import { defineSkill, oneOf, whole } from '../../skill.ts';
import { drawUntil, insist, pickForTier } from '../common/draw.ts';
import { BOTTOM, BOTTOMS } from './working/bottoms.ts';
import { AS_FRACTION, IN_ANY_FORM, speaker } from './working/wording.ts';

const STORIES = ['plain', 'goblin', 'frog'] as const;
const MOST_GAPS = 24;
const SPLITS = [
  { bottom: 2, split: 3 },
  { bottom: 2, split: 4 },
  { bottom: 3, split: 2 },
  { bottom: 4, split: 2 },
  { bottom: 5, split: 2 },
];

/** Reading a point on a number line and placing one, on lines that grow past 1 and leave 0 behind. */
export const fractionsOnLine = defineSkill({
  id: 'fractions-on-line',
  standards: ['4.N.3', '3.NF.A.2'],
  prerequisites: ['fraction-of-whole'],
  grades: [3.0, 3.4, 3.9, 4.3],
  params: {
    task: oneOf(['read', 'place']),
    story: oneOf(STORIES),
    written: oneOf(['fraction', 'mixed']),
    top: whole(1, 99),
    bottom: BOTTOM,
    /** The number at the line's left end, and how many wholes it is long. */
    start: whole(0, 6),
    wholes: whole(1, 4),
    /** How many gaps make one part: 2 where fourths are placed on a line of eighths. */
    split: whole(1, 6),
  },

  draw(random, tier) {
    const task = pick(random, ['read', 'place'] as const);
    const renames = tier >= 3 && task === 'place' && chance(random, tier === 3 ? 0.3 : 0.5);
    // Between 0 and 1 a half has only one tick to go on, so it is read and never placed.
    const easiest = task === 'read' ? [2, 3, 4, 4] : [3, 4];
    const { bottom, split } = renames
      ? pick(random, SPLITS)
      : {
          bottom: pickForTier(random, tier, [easiest, [4, 5, 6, 8, 10, 12], [2, 3, 4, 5, 6], BOTTOMS]),
          split: 1,
        };
    const wholes = tier <= 2 ? 1 : between(random, 2, bottom * split > 6 ? 2 : 3);
    const start = tier === 4 && !renames ? between(random, 0, 4) : 0;
    const top = drawUntil(
      () => between(random, tier === 4 ? Math.max(1, start) * bottom : 1, (start + wholes) * bottom),
      // One part of two gaps would put two different mistakes on the same tick.
      (drawn) => drawn % bottom > (split === 2 ? 1 : 0),
    );
    const written = tier === 4 ? 'mixed' : 'fraction';
    return { task, story: pick(random, STORIES), written, top, bottom, start, wholes, split } as const;
  },

  pose({ task, story, written, top, bottom, start, wholes, split }) {
    const gaps = bottom * split;
    const place = top * split - start * gaps;
    insist(gaps * wholes <= MOST_GAPS && place > 0 && place < gaps * wholes && top % bottom !== 0);
    insist(task === 'place' || split === 1);

    const name = (parts: number, of: number): Message =>
      written === 'mixed' || parts % of === 0 ? mixed(parts, of) : fraction(parts, of);
    const ticks = Array.from({ length: gaps * wholes + 1 }, (_, tick) => {
      const parts = start * gaps + tick;
      return parts % split === 0 ? name(parts / split, bottom) : name(parts, gaps);
    });
    const entry: LineEntry = {
      kind: 'line',
      ticks,
      labeled: Array.from({ length: wholes + 1 }, (_, i) => i * gaps),
    };
    const from = written === 'mixed' ? Math.floor(top / bottom) : start;
    const count = (top - from * bottom) * split;
    const say = speaker('fractions-on-line', { amount: name(top, bottom) });
    const steps = [
      say('step.gaps', { from: start, to: start + 1, gaps }),
      ...(split > 1 ? [say('step.split', { top: count / split, bottom, count, gaps })] : []),
      say(`step.count-${task}`, { from, count }),
      say(`step.${task}`),
    ];
    const common = {
      prompt: say(`${task}.${story}`),
      hint: say(`hint.${task}`, { from: start, to: start + 1 }),
      steps,
    };
    if (task === 'place')
      return { ...common, entry, answer: String(place), picture: numberLine(entry, place) };
    return {
      ...common,
      figure: numberLine(entry, place),
      entry: start + wholes > 1 ? IN_ANY_FORM : AS_FRACTION,
      answer: written === 'mixed' ? mixedText(top, bottom) : `${top}/${bottom}`,
    };
  },

  mistakes: {
    'counts-ticks-not-gaps': ({ task, top, bottom, start, split }) => {
      if (task === 'place') return (top - start * bottom) * split - 1;
      const [wholes, rest] = wholesOf(top, bottom);
      return wholesAndText(wholes, rest + 1, bottom + 1);
    },
    'whole-line-as-one': ({ task, top, bottom, start, wholes, split }) => {
      if (task === 'read') return wholes > 1 ? `${top - start * bottom}/${bottom * wholes}` : null;
      return top < bottom ? top * split * wholes : null;
    },
    'counts-from-the-right': ({ task, top, bottom, start, wholes, split }) => {
      if (start + wholes > 1) return null;
      return task === 'read' ? `${bottom - top}/${bottom}` : (bottom - top) * split;
    },
    'ignores-size-of-gaps': ({ written, top, bottom, start, split }) => {
      if (split === 1) return null;
      const from = written === 'mixed' ? Math.floor(top / bottom) : start;
      return (from - start) * bottom * split + top - from * bottom;
    },
  },
});
