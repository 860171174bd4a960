import type { JSX } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import type { Framebuffer } from '../../../../engine/framebuffer.ts';
import type { Art, Bitmap } from '../../../../engine/sprites.ts';
import type { Scene } from '../../../../engine/stage.ts';
import { WorldCanvas } from '../../../ui/world.tsx';
import { PartyArt } from './art.tsx';

const FLOOR_HEIGHT = 50;

/** Repeats a picture from side to side, evenly about the middle. */
function strip(frame: Framebuffer, bitmap: Bitmap, y: number): void {
  const first = ((frame.width >> 1) % bitmap.width) - bitmap.width;
  for (let x = first; x < frame.width; x += bitmap.width) frame.draw(bitmap, x, y);
}

function paintHall(frame: Framebuffer, art: Art): void {
  const { width, height } = frame;
  const piece = (name: string): Bitmap => art.still(`hall/${name}`);
  const floor = height - FLOOR_HEIGHT;
  for (let y = 0; y < floor; y += piece('paper').height) strip(frame, piece('paper'), y);
  strip(frame, piece('panel'), floor - piece('panel').height);
  for (let y = floor; y < height; y += piece('boards').height) strip(frame, piece('boards'), y);

  const stand = (name: string, x: number, y: number): void => {
    const bitmap = piece(name);
    frame.shadow(x, y - 2, bitmap.width >> 1);
    frame.draw(bitmap, x - (bitmap.width >> 1), y - bitmap.height);
  };
  frame.draw(piece('balloons.warm'), 2, floor - 128);
  frame.draw(piece('balloons.cool'), width - piece('balloons.cool').width - 2, floor - 136);
  stand('easel', 24, floor + 14);
  stand('cake', width - 26, floor + 12);
  // What stands behind the drawings is kept a step darker than they are.
  frame.darken(1);
  strip(frame, piece('bunting'), 0);
}

function hallScene(art: Art): Scene {
  return {
    art,
    draw({ canvas, raycaster: { frame } }) {
      paintHall(frame, art);
      frame.present(canvas);
      return Infinity;
    },
  };
}

/** The party hall. It is drawn once for each size of window. */
export function Backdrop(): JSX.Element | null {
  const art = useContext(PartyArt);
  const scene = useMemo(() => art && hallScene(art), [art]);
  return scene && <WorldCanvas scene={scene} />;
}
