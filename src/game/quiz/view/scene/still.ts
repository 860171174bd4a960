import type { Scene } from '../../../../engine/stage.ts';
import type { Look } from '../../../../formats/look.ts';
import { CHESTS } from '../../rules/plan.ts';
import { MARKS, placeOf, roomNamed } from '../../rules/rooms.ts';
import { standingAt } from '../../rules/walking.ts';
import type { Assets } from '../assets.ts';
import { QuizScene } from './scene.ts';

/** A room in which nothing moves, to stand behind a screen. */
export function stillRoom(assets: Assets, look: Look, room: string): Scene {
  const scene = new QuizScene(assets, look, { tick: () => 0, paused: () => true });
  const hero = standingAt(placeOf(roomNamed(assets.dungeon, room), MARKS.entrance));
  const chests = Array.from({ length: CHESTS }, () => ({ difficulty: null, opened: false }));
  const phase = { kind: 'exploring' } as const;
  scene.show({ phase, room, stage: 0, stages: 1, misses: 0, hero, chests, reach: null, fight: null }, [], 0);
  return scene;
}
