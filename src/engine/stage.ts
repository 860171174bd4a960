import { FrameLoop } from './frame-loop.ts';
import { Framebuffer } from './framebuffer.ts';
import { Raycaster } from './raycaster/raycaster.ts';
import { Shades } from './shades.ts';
import type { Art } from './sprites.ts';

export interface Picture {
  /** In art pixels. */
  width: number;
  height: number;
  quality: 'high' | 'low';
  reducedMotion: boolean;
  highContrast: boolean;
}

/** What a scene draws on. */
export interface Stage extends Picture {
  canvas: HTMLCanvasElement;
  raycaster: Raycaster;
}

export interface Scene {
  art: Art;
  /** Draws a frame, and says in how many ticks the picture next changes. */
  draw(stage: Stage): number;
}

/** Keeps a canvas showing a scene. Ask the loop for a frame whenever the scene has changed. */
export function project(scene: Scene, canvas: HTMLCanvasElement, picture: Picture): FrameLoop {
  const raycaster = new Raycaster(
    new Framebuffer(picture.width, picture.height, new Shades(scene.art.palette, picture.highContrast)),
  );
  raycaster.coarse = picture.quality === 'low';
  const stage = { ...picture, canvas, raycaster };
  const loop = new FrameLoop(() => scene.draw(stage));
  loop.request();
  return loop;
}
