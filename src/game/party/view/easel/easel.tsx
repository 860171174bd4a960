import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { ERASER_WIDTHS, MOST_POINTS, PEN_WIDTHS } from '../../../../formats/party/ink.ts';
import { useSay, useServices } from '../../../ui/services.ts';
import { useWatched } from '../../../ui/watched.ts';
import { countPoints } from '../../rules/ink.ts';
import { Resting } from '../parts/resting.tsx';
import './easel.css';
import type { Hand } from './hand.ts';
import { Pencil } from './pencil.tsx';
import { Sketch } from './sketch.tsx';
import { Tools } from './tools.tsx';
import { type EaselState, steers } from './use-easel.ts';

/** In art pixels: the frame around the sheet, and the least depth of the toolbar. */
const FRAME = 3;
const TOOLBAR = 26;
/** In CSS pixels: a toolbar deep enough for a finger. */
const FINGER = 50;

/** The largest sheet that leaves room for the toolbar, beside it or under it. */
function fit(width: number, height: number, zoom: number): { beside: boolean; side: number; bar: number } {
  const [short, long] = [Math.min(width, height), Math.max(width, height)];
  const bar = Math.round(Math.max(TOOLBAR * zoom, Math.min(FINGER, short / 6)));
  const side = Math.max(0, Math.floor(Math.min(short, long - bar) - 2 * FRAME * zoom));
  return { beside: width > height, side, bar };
}

/** Shows where ink will land or be rubbed out. */
function Tip({ hand }: { hand: Hand }): JSX.Element | null {
  const steered = steers(useWatched(useServices().hands).device);
  const { size, erases } = useWatched(hand.tool);
  const grip = useWatched(hand.grip);
  const pencil = useWatched(hand.pencil);
  const pointer = useWatched(hand.pointer);
  const byPencil = steered && grip !== 'away';
  const at = byPencil ? pencil : pointer;
  if (!at) return null;
  if (erases) {
    const lifted = byPencil && grip === 'up';
    return (
      <circle
        class={`easel-rubber ${lifted ? 'lifted' : ''}`}
        cx={at.x}
        cy={at.y}
        r={ERASER_WIDTHS[size] / 2}
      />
    );
  }
  if (!byPencil) return null;
  return (
    <>
      {grip === 'up' && <circle class="easel-aim" cx={at.x} cy={at.y} r={PEN_WIDTHS[size] / 2 + 4} />}
      <Pencil at={at} lifted={grip === 'up'} />
    </>
  );
}

interface Props {
  easel: EaselState;
  /** Said over the sheet while it is locked. Null leaves the drawing in view. */
  resting: string | null;
}

/** A sheet to draw on and its tools, as large as the box that it is given allows. */
export function Easel({ easel, resting }: Props): JSX.Element {
  const { hand, sheet, drawing, locked } = easel;
  const say = useSay();
  const { zoom } = useWatched(useServices().picture);
  const root = useRef<HTMLDivElement>(null);
  const [box, setBox] = useState({ width: 0, height: 0 });

  useLayoutEffect(() => {
    const element = root.current;
    if (!element) return undefined;
    const measure = (): void => setBox({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    if (locked || !sheet.current) return undefined;
    // The screen places the focus after this. If it opens on the sheet, the pencil is already in hand.
    queueMicrotask(() => {
      if (document.activeElement === document.body) sheet.current?.focus();
      if (document.activeElement === sheet.current) hand.hold('up');
    });
    return hand.attach(sheet.current);
  }, [hand, locked]);

  const tools = useMemo(() => <Tools easel={easel} />, [hand, locked]);
  const { beside, side, bar } = fit(box.width, box.height, zoom);
  const full = !locked && countPoints(drawing) >= MOST_POINTS;
  return (
    <div
      ref={root}
      class={`easel ${beside ? 'beside' : ''} ${locked ? 'locked' : ''}`}
      style={{ '--side': `${side}px`, '--bar': `${bar}px`, '--frame': `${FRAME * zoom}px` }}
    >
      <div class="easel-stand">
        <div
          ref={sheet}
          class="easel-sheet"
          role={locked ? undefined : 'application'}
          aria-label={locked ? undefined : say('party.easel.sheet')}
          tabIndex={locked ? -1 : 0}
          data-default={!locked || undefined}
          // The window's own loss of focus leaves the sheet as the place to come back to.
          onBlur={() => document.activeElement !== sheet.current && hand.hold('away')}
        >
          {locked && resting !== null ? (
            <Resting text={resting} />
          ) : (
            <Sketch drawing={drawing} label={say('party.easel.drawing', { count: drawing.length })}>
              <Tip hand={hand} />
            </Sketch>
          )}
          <p class="easel-note" role="status">
            {full && say('party.easel.full')}
          </p>
        </div>
        {tools}
      </div>
    </div>
  );
}
