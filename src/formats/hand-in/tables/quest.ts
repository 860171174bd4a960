import ids from '../../../../content/quest/link-ids.json' with { type: 'json' };

export const { levels: LEVELS, items: ITEMS, creatures: CREATURES, scenes: SCENES } = ids;

export const SLOTS = ['weapon', 'armor', 'charm', 'tool'] as const;
export const CHARGES = ['shield', 'double', 'clover', 'freeze'] as const;
export const KEYS = ['sun', 'moon', 'star'] as const;
export const FACINGS = ['north', 'east', 'south', 'west'] as const;

export const LOOKS = {
  skin: ['fair', 'peach', 'olive', 'tan', 'brown', 'deep'],
  hair: ['cap', 'curls', 'ponytail', 'braids', 'spiky', 'scarf'],
  hairColor: ['black', 'brown', 'ginger', 'blond', 'violet'],
  outfit: ['blue', 'red', 'green', 'purple', 'teal', 'gold'],
} as const;
