import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useContext, useLayoutEffect, useMemo } from 'preact/hooks';
import type { Framebuffer } from '../../../../engine/framebuffer.ts';
import type { Art, Bitmap } from '../../../../engine/sprites.ts';
import type { Scene } from '../../../../engine/stage.ts';
import { Watched } from '../../../ui/watched.ts';
import { WorldCanvas } from '../../../ui/world.tsx';

const FLOOR_HEIGHT = 50;

/** Repeats a picture from side to side, evenly about the middle. */
function strip(frame: Framebuffer, bitmap: Bitmap, y: number): void {
  const first = ((frame.width >> 1) % bitmap.width) - bitmap.width;
  for (let x = first; x < frame.width; x += bitmap.width) frame.draw(bitmap, x, y);
}

const piece = (art: Art, name: string): Bitmap => art.still(`hall/${name}`);

function cover(frame: Framebuffer, bitmap: Bitmap, top: number, bottom: number): void {
  for (let y = top; y < bottom; y += bitmap.height) strip(frame, bitmap, y);
}

function paintHall(frame: Framebuffer, art: Art): void {
  const { width, height } = frame;
  const floor = height - FLOOR_HEIGHT;
  cover(frame, piece(art, 'paper'), 0, floor);
  strip(frame, piece(art, 'panel'), floor - piece(art, 'panel').height);
  cover(frame, piece(art, 'boards'), floor, height);
  // The room itself is a step darker than what it is decked with.
  frame.darken(1);
  strip(frame, piece(art, 'litter'), floor + 4);
  strip(frame, piece(art, 'bunting'), 0);

  const stand = (name: string, x: number, y: number): void => {
    const bitmap = piece(art, name);
    frame.shadow(x, y - 2, bitmap.width >> 1);
    frame.draw(bitmap, x - (bitmap.width >> 1), y - bitmap.height);
  };
  const cool = piece(art, 'balloons.cool');
  frame.draw(piece(art, 'balloons.warm'), 2, floor - 128);
  frame.draw(cool, width - cool.width - 2, floor - 136);
  stand('easel', 24, floor + 14);
  stand('cake', width - 26, floor + 12);
  stand('presents', width - 22, floor + 31);
}

function paintCurtain(frame: Framebuffer, art: Art): void {
  const floor = frame.height - FLOOR_HEIGHT;
  const curtain = piece(art, 'curtain');
  cover(frame, piece(art, 'boards'), floor, frame.height);
  frame.darken(1);
  cover(frame, curtain, (floor % curtain.height) - curtain.height, floor);
  strip(frame, piece(art, 'hem'), floor - 2);
  strip(frame, piece(art, 'swag'), 0);
  strip(frame, piece(art, 'footlights'), frame.height - piece(art, 'footlights').height);
}

function hallScene(art: Art, curtain: Watched<boolean>): Scene {
  return {
    art,
    draw({ canvas, raycaster: { frame } }) {
      (curtain.value ? paintCurtain : paintHall)(frame, art);
      frame.present(canvas);
      return Infinity;
    },
  };
}

const Curtain = createContext<Watched<boolean> | null>(null);

/** Hangs a stage curtain behind a screen of play, with which the hall's own pictures would compete. */
export function useCurtain(): void {
  const curtain = useContext(Curtain);
  useLayoutEffect(() => {
    curtain?.set(true);
    return () => curtain?.set(false);
  }, [curtain]);
}

/** The party hall behind its screens. It is drawn only when the window's size changes or the curtain moves. */
export function Backdrop({ art, children }: { art: Art; children: ComponentChildren }): JSX.Element {
  const curtain = useMemo(() => new Watched(false), []);
  const scene = useMemo(() => hallScene(art, curtain), [art]);
  return (
    <Curtain.Provider value={curtain}>
      <WorldCanvas scene={scene} follows={[curtain]} />
      {children}
    </Curtain.Provider>
  );
}
