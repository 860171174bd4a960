import { names } from './names.ts';

export const LEVELS = names(`
  tutorial facts-gate facts-cellar facts-crystal facts-vault place-steps place-slide place-snowflake
  place-throne forge-twins forge-gears forge-bridges forge-lair jungle-picnic jungle-treetops jungle-melons
  jungle-pond jungle-hive desert-dunes desert-hourglass desert-pyramid desert-scales stars-dipper
  stars-pinwheel stars-mirrors stars-nest
`);

export const ITEMS = names(`
  moon-berry red-potion honey-cake bubble-shield star-shield fire-pepper lucky-clover smoke-puff
  treasure-map sand-timer wooden-ruler copper-sword splitting-axe pie-wand compass-spear star-blade
  quilted-vest leaf-cloak turtle-shell knight-mail dragon-coat horseshoe piggy-pendant snail-charm
  heart-locket swift-boots glow-lantern spyglass ruby sapphire emerald diamond
`);

export const CREATURES = names(`
  sock-bat pot-goblin split-slime nap-cap moss-golem abacus-dragon snow-stacker round-penguin zero-owl
  million-mammoth twin-embers anvil-crab gear-beetle remainder-hydra pizza-turtle snap-melon dot-frog
  honeycomb-queen inch-worm clock-cactus jug-mummy balance-sphinx angle-wizard cube-knight mirror-moth
  prism-phoenix
`);

export const SCENES = names(`
  opening facts facts-piece place place-piece forge forge-piece jungle jungle-piece desert desert-piece
  stars stars-piece ending
`);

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
