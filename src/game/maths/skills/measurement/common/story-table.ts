import type { PairId, Unit } from './units.ts';

/** A story in one unit. */
export interface PlainStory {
  action: 'add' | 'subtract' | 'multiply' | 'divide';
  unit: Unit;
}

/** A story that starts in a big unit and is answered in a small one. */
export interface ConvertingStory {
  action: 'add' | 'subtract' | 'divide';
  pair: PairId;
  /** The parts into which the top tier may cut the big unit. Tenths and hundredths are written as decimals. */
  parts: number[];
}

export const PLAIN_STORIES: Record<string, PlainStory> = {
  tunnel: { action: 'add', unit: 'm' },
  practice: { action: 'add', unit: 'min' },
  gold: { action: 'add', unit: 'g' },
  barrel: { action: 'subtract', unit: 'l' },
  ribbon: { action: 'subtract', unit: 'cm' },
  sticker: { action: 'subtract', unit: 'cent' },
  laps: { action: 'multiply', unit: 'm' },
  sacks: { action: 'multiply', unit: 'kg' },
  doses: { action: 'divide', unit: 'ml' },
  turns: { action: 'divide', unit: 'min' },
};

export const CONVERTING_STORIES: Record<string, ConvertingStory> = {
  march: { action: 'add', pair: 'km-m', parts: [2, 4, 10] },
  quest: { action: 'add', pair: 'hr-min', parts: [2, 4] },
  cheese: { action: 'add', pair: 'lb-oz', parts: [2, 4] },
  potion: { action: 'subtract', pair: 'l-ml', parts: [2, 4, 10] },
  flour: { action: 'subtract', pair: 'kg-g', parts: [2, 10] },
  rope: { action: 'subtract', pair: 'm-cm', parts: [10, 100] },
  candle: { action: 'subtract', pair: 'hr-min', parts: [2, 4] },
  plank: { action: 'divide', pair: 'ft-in', parts: [2] },
  juice: { action: 'divide', pair: 'l-ml', parts: [2, 10] },
  reward: { action: 'divide', pair: 'dollar-cent', parts: [10] },
};

/** From one clock time to another. */
export const CLOCK_STORIES = ['nap', 'game', 'brew'];

/** Two amounts in a small unit, whose sum is marked on a line of quarters of the big one. */
export const LINE_STORIES: Record<string, PairId> = { hike: 'km-m', cauldron: 'l-ml', reading: 'hr-min' };
