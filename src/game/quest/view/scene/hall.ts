import { TICK_MS } from '../../../../engine/core/rules.ts';
import { standing } from '../../../../engine/raycaster/world.ts';
import { type Art, frameAt, ticksToNextFrame } from '../../../../engine/sprites.ts';
import type { Scene } from '../../../../engine/stage.ts';
import type { Theme } from '../../../../formats/quest-content.ts';
import { Fixtures } from './fixtures.ts';
import type { Plan } from './masonry.ts';
import { cameraOver, middleOf, offset, restingDistance } from './places.ts';

const THEME: Theme = {
  walls: ['wall', 'wall-moss'],
  floors: ['floor', 'floor-moss'],
  ceiling: 'ceiling',
  pillar: 'pillar',
  arch: 'arch',
  door: 'door',
  light: 'torch',
  banner: 'banner-red',
  props: ['barrel'],
  music: 'title',
};

const HALL: Plan = { x: 0, y: 1, sides: { north: 'arch', east: 'plain', south: 'plain', west: 'plain' } };

/** Each stands so far right of the hall's middle, and so far ahead. */
const TREASURE = [
  { sprite: 'chest', clip: 'open', right: 1.2, ahead: 0.35 },
  { sprite: 'gold-pile', clip: 'idle', right: 1.05, ahead: -0.1 },
  { sprite: 'crystal', clip: 'idle', right: -1.25, ahead: 0.45 },
  { sprite: 'gold-pile', clip: 'idle', right: -1.1, ahead: 0 },
];

/** The dungeon's entrance hall, which stands behind the menus. It needs only the title's art. */
export function hallScene(art: Art, isResting: () => boolean): Scene {
  const fixtures = new Fixtures(art, THEME);
  fixtures.raise([HALL]);
  const middle = middleOf(HALL);
  const treasure = TREASURE.map(({ sprite, clip, right, ahead }) =>
    standing(
      frameAt(art.clip(sprite, clip), Number.MAX_SAFE_INTEGER),
      offset(middle, 'north', right, ahead),
      restingDistance(ahead),
    ),
  );
  return {
    art,
    draw({ raycaster, canvas, height, quality, reducedMotion }) {
      const lively = quality === 'high' && !reducedMotion;
      const tick = lively ? performance.now() / TICK_MS : 0;
      const things = [
        ...fixtures.of(HALL, tick, null),
        ...fixtures.door(HALL, 'north', { lock: null, fastening: null }, 0),
        ...treasure,
      ];
      raycaster.render(fixtures.world, cameraOver(middle, 0, Math.round(height * 0.5)), things);
      raycaster.frame.present(canvas);
      return lively && !isResting() ? ticksToNextFrame(fixtures.flame, tick) : Infinity;
    },
  };
}
