import type { Spot } from '../../../maths/figures/figure.ts';
import { patternSquares } from '../../../maths/skills/geometry/shapes/squares.ts';

// The pictures on sealed doors, row by row. Each is named by the message `shapes.seal.ID`.

const SMALL = {
  boot: '##.. ##.. ###. ####',
  latchkey: '##.... ###### ##.#.#',
  chair: '#.. #.. ### ### #.#',
  duck: '##... .#..# .#### .###.',
  mug: '###. #### #### ###.',
  flag: '#### #### #... #... #...',
  hammer: '#### #### .#.. .#.. .#..',
  hat: '.###. .###. #####',
  arch: '.###. ##.## #...# #...#',
  mushroom: '.###. ##### ..#.. ..#..',
  snake: '...## #..#. #..#. ####.',
  stairs: '...# ..## .### ####',
};

const LARGE = {
  cat: '#.#... ###..# ###..# .##### .#..#.',
  boat: '...#... ...##.. ...###. ####### .#####.',
  crown: '#.#.#.# ####### .#####.',
  house: '..#.. .###. ##### ##.## ##.##',
  fish: '..###.# .###### ######. ..##...',
  dog: '.#.... ##...# .##### .####. .#..#.',
  tree: '..#.. .###. .###. ##### ..#.. ..#..',
  rocket: '..#.. .###. .###. .###. ##### #...#',
  camel: '##.#.#. .###### .###### ..#..#.',
  anchor: '..#.. .###. ..#.. #.#.# ##### .###.',
  whale: '....#.# .##..#. ######. .####..',
  giraffe: '##... .#... .#... .#### .#### .#..#',
};

/** The left halves of symmetric pictures, with the mirror line at their right. */
const SMALL_HALVES = {
  heart: '.##. #### .### ..## ...#',
  gem: '.## ### ### .## ..#',
  cup: '### ### .## ..# .##',
  arrow: '..# .## ### ..# ..# ..#',
  bell: '...# ..## ..## .### #### ...#',
  shield: '#.# ### ### .## ..#',
  bat: '#..# #### .### .#.#',
  bridge: '#... #### ###. ##..',
};

const LARGE_HALVES = {
  butterfly: '##.. ###. #### .### ###. ##..',
  castle: '#..# #..# #### #### ###. ###.',
  crab: '##.. #.#. #### .### .### #.#.',
  robot: '..## ..## #### #.## ..## .##.',
  owl: '.#.. .### .#.# #### .### ..#.',
  frog: '.##. .### ..## #### #.## ##..',
  turtle: '...# .#.# .### ..## .### .#.#',
  ghost: '..## .### .#.# .### .### .#.#',
};

export interface Seal {
  name: string;
  squares: Spot[];
}

function sealsOf(pictures: Record<string, string>): Seal[] {
  return Object.entries(pictures).map(([name, rows]) => ({ name, squares: patternSquares(rows) }));
}

/** By tier. */
export const SEALS = [SMALL, LARGE, SMALL_HALVES, LARGE_HALVES].map(sealsOf);
export const FIRST_MIRRORED_TIER = 3;
