import { halved, trimmed } from '../../../../engine/bitmaps.ts';
import type { Framebuffer } from '../../../../engine/framebuffer.ts';
import { type Art, type Clip, frameAt, ticksToNextFrame } from '../../../../engine/sprites.ts';
import type { Moment } from './cast.ts';
import { phaseShare, swell } from './motion.ts';

/** From the middle of the picture to the follower's: beyond the widest boss. */
const ASIDE = 116;
const HOP = 14;
const TROT = 4;

/** The friend who goes along with the hero, at half size and at the left of the picture. */
export class Follower {
  private readonly clip: Clip;
  private readonly halfWidth: number;

  constructor(
    art: Art,
    readonly creature: string,
  ) {
    const idle = art.clip(`creatures/${creature}`);
    this.clip = { ...idle, frames: idle.frames.map(halved) };
    this.halfWidth = trimmed(frameAt(this.clip, 0)).width >> 1;
  }

  /** Draws it with its feet at the row `ground`, and says in how many ticks it next changes. */
  draw(frame: Framebuffer, ground: number, moment: Moment): number {
    const { tick, lively, calm } = moment;
    const bitmap = frameAt(this.clip, lively ? tick : 0);
    const x = Math.round(Math.max(this.halfWidth + 1, frame.width / 2 - ASIDE));
    frame.shadow(x, ground - 2, this.halfWidth * 0.8);
    frame.draw(bitmap, x - bitmap.width / 2, ground - bitmap.height - (calm ? 0 : liftAt(moment)));
    return lively ? ticksToNextFrame(this.clip, tick) : Infinity;
  }
}

function liftAt({ view, tick }: Moment): number {
  const share = phaseShare(view, tick);
  const bounces = (count: number): number => swell((share * count) % 1);
  switch (view.phase.kind) {
    case 'strike':
      return HOP * bounces(2);
    case 'walk':
    case 'flee':
      return TROT * bounces(4);
    case 'turn':
      return TROT * bounces(1);
    default:
      return 0;
  }
}
