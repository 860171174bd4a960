import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { systemClock } from '../../../../engine/clock.ts';
import { FrameQueue } from '../../../../engine/frame-queue.ts';
import { type Drawing, type Line, PEN_WIDTHS, SHEET } from '../../../../formats/party/ink.ts';
import type { Watched } from '../../../ui/watched.ts';
import './sketch.css';

const paths = new WeakMap<Line, string>();

function pathOf(line: Line): string {
  // Browsers differ on whether a path of no length has round ends, so a dot is given a little.
  const path = paths.get(line) ?? `M${line.points.join(' ')}${line.points.length === 2 ? 'h.1' : ''}`;
  paths.set(line, path);
  return path;
}

function Lines({ lines }: { lines: Drawing }): JSX.Element {
  const joined = PEN_WIDTHS.map((width) =>
    lines
      .filter((line) => line.width === width)
      .map(pathOf)
      .join(''),
  );
  return (
    <>
      {joined.map((path, i) => path && <path key={i} d={path} stroke-width={PEN_WIDTHS[i]} />)}
      {joined[0] && <path class="sketch-hair" d={joined[0]} />}
    </>
  );
}

interface Props {
  drawing: Drawing;
  /** What a screen reader says. */
  label: string;
  /** Is given the group that holds the last line's paths. */
  tip?: RefObject<SVGGElement | null>;
  /** Drawn over the lines, in the sheet's units. */
  children?: ComponentChildren;
}

/** Whether two drawings differ in nothing but the points of their last line. */
function differOnlyAtTip(one: Drawing, other: Drawing): boolean {
  return (
    one.length === other.length &&
    one.every((line, i) => (i === one.length - 1 ? line.width === other[i]?.width : line === other[i]))
  );
}

/** A drawing on paper: a square as wide as its parent, sharp at any size. */
export function Sketch({ drawing, label, tip, children }: Props): JSX.Element {
  // The last line is apart from the rest, so that only its own patch is painted again as it grows.
  const settled = useRef(drawing);
  if (!differOnlyAtTip(settled.current, drawing)) settled.current = drawing;
  const earlier = useMemo(() => <Lines lines={drawing.slice(0, -1)} />, [settled.current]);
  const last = useMemo(() => <Lines lines={drawing.slice(-1)} />, [drawing]);
  return (
    <div class="sketch" role="img" aria-label={label} data-lines={drawing.length}>
      <svg viewBox={`0 0 ${SHEET} ${SHEET}`} aria-hidden="true">
        <g>{earlier}</g>
        <g ref={tip}>{last}</g>
        {children}
      </svg>
    </div>
  );
}

/** Four sheets a frame bounds a slow main screen's work, and each of eight still moves 30 times a second. */
const growing = new FrameQueue(4, systemClock);

/**
 * A sheet that someone else is drawing on. A full room sends hundreds of changes a second, so a line that has
 * only grown is written straight to its paths, when its turn comes.
 */
export function GrowingSketch({ sheet, label }: { sheet: Watched<Drawing>; label: string }): JSX.Element {
  const [, redraw] = useState({});
  const tip = useRef<SVGGElement>(null);
  const drawing = sheet.value;
  useLayoutEffect(() => {
    function grow(): void {
      const line = sheet.value[drawing.length - 1];
      if (line) for (const path of tip.current?.children ?? []) path.setAttribute('d', pathOf(line));
    }
    const unwatch = sheet.watch((now) => (differOnlyAtTip(drawing, now) ? growing.add(grow) : redraw({})));
    return () => {
      unwatch();
      growing.remove(grow);
    };
  }, [sheet, drawing]);
  return <Sketch drawing={drawing} label={label} tip={tip} />;
}
