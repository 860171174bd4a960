import { type Point, quartersBetween } from '../../../../engine/core/grid.ts';
import { clamp } from '../../../../engine/core/numbers.ts';
import type { Level } from '../../../../formats/level.ts';
import { roomOf } from '../../rules/lookup.ts';
import type { QuestView } from '../../rules/view.ts';
import { along, angleOf, middleOf } from './places.ts';

/** How much of the present phase has gone by, from 0 to 1. A phase that waits for the player is at 1. */
export function phaseShare({ phaseBegan, phaseEnds }: QuestView, tick: number): number {
  if (phaseEnds === null) return 1;
  return clamp((tick - phaseBegan) / (phaseEnds - phaseBegan), 0, 1);
}

/** The nearer end of the present phase. A camera that is shown only these moments cuts, and never sweeps. */
export function cutAt(view: QuestView, tick: number): number {
  return phaseShare(view, tick) < 0.5 ? view.phaseBegan : (view.phaseEnds ?? tick);
}

export function ease(share: number): number {
  const within = clamp(share, 0, 1);
  return within * within * (3 - 2 * within);
}

/** Out and back: 0 at both ends and 1 halfway. */
export function swell(share: number): number {
  return Math.sin(clamp(share, 0, 1) * Math.PI);
}

export interface Stance {
  middle: Point;
  angle: number;
  /** The rise of the eye with each footstep, in cells. */
  bob: number;
}

/** Where the hero is between ticks. The rules move the hero at once, and the picture catches up. */
export function stanceAt(level: Level, view: QuestView, tick: number): Stance {
  const { phase, progress } = view;
  const share = phaseShare(view, tick);
  const middle = middleOf(roomOf(level, progress.room));
  const angle = angleOf(progress.facing);
  switch (phase.kind) {
    case 'turn': {
      const sweep = (quartersBetween(phase.from.facing, progress.facing) * Math.PI) / 2;
      return { middle, angle: angle - sweep * (1 - ease(share)), bob: 0 };
    }
    case 'walk':
    case 'flee': {
      const from = middleOf(roomOf(level, phase.from.room));
      const left = 1 - ease(share);
      return {
        middle: { x: middle.x + (from.x - middle.x) * left, y: middle.y + (from.y - middle.y) * left },
        angle,
        bob: Math.abs(Math.sin(share * Math.PI * 3)) * 0.03,
      };
    }
    case 'bump':
      return { middle: along(middle, angle, swell(share) * 0.25), angle, bob: 0 };
    case 'teleport':
      return { middle: along(middle, angle, ease(share) * 0.9), angle, bob: 0 };
    default:
      return { middle, angle, bob: 0 };
  }
}
