import type { Report } from '../../../formats/class/report.ts';
import { evidenceIn, type Evidence } from './levels.ts';

/** Skills that are all word problems, beside those that ask the same operations bare. Mixed skills are left out. */
export const STORY_PAIRS = {
  'whole-numbers': {
    stories: ['comparison-stories', 'multi-step-stories', 'remainder-stories', 'measure-stories'],
    sums: [
      ...['times-facts', 'division-facts', 'missing-factor', 'related-facts', 'column-addition'],
      ...['column-subtraction', 'short-multiplication', 'long-multiplication', 'long-division'],
    ],
  },
  fractions: {
    stories: ['fraction-stories'],
    sums: ['add-fractions', 'subtract-fractions', 'mixed-number-sums', 'fraction-times-whole'],
  },
};

/** In tenths of a grade. Smaller gaps come and go by chance. */
const TELLING_GAP = 8;

export interface StoryGap {
  kind: keyof typeof STORY_PAIRS;
  stories: Evidence;
  sums: Evidence;
  /** Which of the two she finds clearly harder. */
  harder: 'stories' | 'sums' | 'neither' | 'unknown';
}

function harderOf({ level: stories }: Evidence, { level: sums }: Evidence): StoryGap['harder'] {
  if (stories === null || sums === null) return 'unknown';
  if (Math.round(Math.abs(stories - sums) * 10) < TELLING_GAP) return 'neither';
  return stories < sums ? 'stories' : 'sums';
}

export function storyGapsOf(report: Report): StoryGap[] {
  return (Object.keys(STORY_PAIRS) as StoryGap['kind'][]).map((kind) => {
    const stories = evidenceIn(report, STORY_PAIRS[kind].stories);
    const sums = evidenceIn(report, STORY_PAIRS[kind].sums);
    return { kind, stories, sums, harder: harderOf(stories, sums) };
  });
}
