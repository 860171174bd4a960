import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Framebuffer } from '../../engine/framebuffer.ts';
import { Shades } from '../../engine/shades.ts';
import { type Art, frameAt } from '../../engine/sprites.ts';
import type { Look } from '../../formats/look.ts';

const shadesOf = new WeakMap<Art, Shades>();

export function shadesFor(art: Art): Shades {
  const shades = shadesOf.get(art) ?? new Shades(art.palette);
  shadesOf.set(art, shades);
  return shades;
}

interface Props {
  art: Art;
  /** Drawn from back to front. The first gives the size. */
  layers: [string, ...string[]];
  /** Shows this clip's first frame. */
  clip?: string;
  /** By layer, for one that shows a clip of its own. */
  clips?: Record<string, string>;
  class?: string;
  /** Screen pixels to one of its own, as a multiple of the world's. */
  scale?: number;
}

/** A sprite among the page's own elements, at the scale of the world. It is decoration to a screen reader. */
export function Sprite({ art, layers, clip, clips, scale = 1, class: extra = '' }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = art.still(layers[0]);
  useLayoutEffect(() => {
    const frame = new Framebuffer(width, height, shadesFor(art));
    for (const layer of layers) frame.draw(frameAt(art.clip(layer, clips?.[layer] ?? clip), 0), 0, 0);
    if (canvas.current) frame.present(canvas.current);
  }, [art, layers.join(), clip, JSON.stringify(clips)]);
  const size = { width: `calc(${width * scale} * var(--z))`, height: `calc(${height * scale} * var(--z))` };
  return <canvas ref={canvas} class={`sprite ${extra}`} style={size} aria-hidden="true" />;
}

/** From back to front. */
export function portraitLayers(art: Art, { skin, hair, hairColor, outfit }: Look): string[] {
  // A style has only some of these layers.
  return [
    `hero/hair-back-${hair}.${hairColor}`,
    `hero/body.${outfit}`,
    `hero/face.${skin}`,
    `hero/hair-${hair}.${hairColor}`,
    `hero/hat-${hair}.${outfit}`,
  ].filter((layer) => art.has(layer));
}

export function Portrait({
  art,
  look,
  scale = 1,
  asleep = false,
}: {
  art: Art | null;
  look: Look;
  scale?: number;
  asleep?: boolean;
}): JSX.Element {
  const [first, ...rest] = art ? portraitLayers(art, look) : [];
  const clips = asleep ? { [`hero/face.${look.skin}`]: 'asleep' } : {};
  return (
    <span class="portrait">
      {art && first && <Sprite art={art} layers={[first, ...rest]} clips={clips} scale={scale} />}
    </span>
  );
}
