import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Framebuffer } from '../../../../engine/framebuffer.ts';
import { type Art, type Bitmap, frameAt } from '../../../../engine/sprites.ts';
import { shadesFor } from '../../../ui/sprite.tsx';
import { dressHero } from '../scene/hero.ts';
import type { Table } from '../session.ts';

const WIDTH = 34;
const HEIGHT = 25;

/** A picture, by its left and bottom edges. */
type Piece = [bitmap: Bitmap | undefined, left: number, bottom: number];

function Heap({ art, pieces }: { art: Art; pieces: () => Piece[] }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const frame = new Framebuffer(WIDTH, HEIGHT, shadesFor(art));
    for (const [bitmap, left, bottom] of pieces())
      if (bitmap) frame.draw(bitmap, left, bottom - bitmap.height);
    if (canvas.current) frame.present(canvas.current);
  }, [art]);
  return <canvas ref={canvas} class="sprite spoils" aria-hidden="true" />;
}

/** The player's hero on the dungeon's gold, and an open chest: one for each side of a victory's title. */
export function Spoils({ table: { assets, player } }: { table: Table }): JSX.Element {
  const { art } = assets;
  const hero = (): Piece[] => [
    [art.still('props/gold-pile'), 7, HEIGHT],
    [dressHero(art, player.look).south[0], 0, HEIGHT],
  ];
  const chest = (): Piece[] => [[frameAt(art.clip('chest', 'open'), 0), 2, HEIGHT + 1]];
  return (
    <>
      <Heap art={art} pieces={hero} />
      <Heap art={art} pieces={chest} />
    </>
  );
}
