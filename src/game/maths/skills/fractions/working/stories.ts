/** `remain` takes two amounts from a whole number, and `repeat` multiplies one amount. */
export type Action = 'join' | 'take' | 'compare' | 'remain' | 'repeat';

/** The bottoms in which each thing is really measured. A `share` is part of one whole, and has no unit. */
export const UNITS = {
  share: [4, 6, 8],
  cup: [3, 4, 8],
  mile: [4, 5, 8, 10],
  pound: [4, 8],
  hour: [3, 4],
  yard: [3, 4, 6, 8],
  liter: [4, 5, 10],
};

interface Story {
  action: Action;
  unit: keyof typeof UNITS;
}

export const STORIES = {
  pizza: { action: 'join', unit: 'share' },
  wall: { action: 'join', unit: 'share' },
  pie: { action: 'take', unit: 'share' },
  tank: { action: 'take', unit: 'share' },
  hike: { action: 'join', unit: 'mile' },
  brew: { action: 'join', unit: 'cup' },
  chores: { action: 'join', unit: 'hour' },
  rope: { action: 'take', unit: 'yard' },
  oil: { action: 'take', unit: 'liter' },
  cheese: { action: 'take', unit: 'pound' },
  gold: { action: 'compare', unit: 'pound' },
  tunnel: { action: 'compare', unit: 'mile' },
  torch: { action: 'compare', unit: 'hour' },
  flour: { action: 'remain', unit: 'cup' },
  trail: { action: 'remain', unit: 'mile' },
  cloth: { action: 'remain', unit: 'yard' },
  laps: { action: 'repeat', unit: 'mile' },
  bottles: { action: 'repeat', unit: 'liter' },
  trolls: { action: 'repeat', unit: 'pound' },
  muffins: { action: 'repeat', unit: 'cup' },
  piano: { action: 'repeat', unit: 'hour' },
} as const satisfies Record<string, Story>;

export const STORY_IDS = Object.keys(STORIES) as (keyof typeof STORIES)[];
