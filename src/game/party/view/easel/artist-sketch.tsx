import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { systemClock } from '../../../../engine/clock.ts';
import { FrameLoop } from '../../../../engine/frame-loop.ts';
import type { Drawing } from '../../../../formats/party/ink.ts';
import { Pencil } from './pencil.tsx';
import { Sketch } from './sketch.tsx';
import { unfold } from './unfolding.ts';

/** A slow pencil looks no smoother for being drawn at every frame. */
const TICKS_A_FRAME = 1.5;

interface Props {
  drawing: Drawing;
  /** How far the drawing had got when this last changed. It goes on from there by itself. */
  elapsedMs: number;
  totalMs: number;
  paused: boolean;
  label: string;
}

/** The artist's drawing, appearing stroke by stroke under a pencil. */
export function ArtistSketch({ drawing, elapsedMs, totalMs, paused, label }: Props): JSX.Element {
  const [shownMs, setShownMs] = useState(elapsedMs);
  useLayoutEffect(() => {
    setShownMs(elapsedMs);
    if (paused) return undefined;
    const origin = systemClock.now() - elapsedMs;
    const loop = new FrameLoop(() => {
      const ms = systemClock.now() - origin;
      setShownMs(ms);
      return ms < totalMs ? TICKS_A_FRAME : Infinity;
    });
    loop.request();
    return () => loop.stop();
  }, [elapsedMs, totalMs, paused]);

  const shown = unfold(drawing, Math.max(0, shownMs) / totalMs);
  return (
    <Sketch drawing={shown.drawing} label={label}>
      {shown.tip && <Pencil at={shown.tip} lifted={shown.lifted} />}
    </Sketch>
  );
}
