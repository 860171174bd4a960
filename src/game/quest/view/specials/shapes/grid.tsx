import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp, upTo } from '../../../../../engine/core/numbers.ts';
import { letter } from '../../../../maths/entry.ts';
import type { Spot } from '../../../../maths/figures/figure.ts';
import { gridFigure } from '../../../../maths/figures/grid.ts';
import type { Problem } from '../../../../maths/problem.ts';
import { listSquares, nameOf, readSquares } from '../../../../maths/skills/geometry/shapes/squares.ts';
import { type Say, useSay, useServices } from '../../../../ui/services.ts';
import { useWatched } from '../../../../ui/watched.ts';
import { figureOf, kitOf } from '../../../rules/specials/pieces.ts';
import { Block } from './block.tsx';

/** In art pixels: room for the letters and numbers, the frame on the other two sides, and a square's side. */
const MARGIN = 11;
const RIM = 4;
const [SMALLEST, LARGEST] = [8, 28];

interface Props {
  problem: Problem;
  /** The squares that the drawing's children fill, for its text alternative. */
  filled: readonly Spot[];
  /** Draws what lies on the grid, given a square's side. */
  children: (side: number) => ComponentChildren;
  /** Draws over the mirror line and the dot. */
  over?: (side: number) => ComponentChildren;
}

/** The square under a pointer, which may be off the grid. */
export function squareUnder(within: Element, { clientX, clientY }: PointerEvent, columns: number): Spot {
  const { left, top, width } = (within.querySelector('.grid-ground') ?? within).getBoundingClientRect();
  return [Math.floor(((clientX - left) * columns) / width), Math.floor(((clientY - top) * columns) / width)];
}

const outlineOf = ({ params, answer }: Problem): Spot[] | null =>
  params.shows === 'outline' ? readSquares(answer) : null;

export function describeGrid(problem: Problem, filled: readonly Spot[], say: Say): string {
  const outline = outlineOf(problem);
  const grid = say(gridFigure(kitOf(problem).grid, filled.map(nameOf)).description);
  return outline ? `${grid} ${say('shapes.puzzle.squares', { squares: listSquares(outline) })}` : grid;
}

/** A problem's grid, with its figure or outline. Its squares are the most art pixels across that there is room for. */
export function Grid({ problem, filled, children, over }: Props): JSX.Element {
  const say = useSay();
  const { zoom } = useWatched(useServices().picture);
  const { grid } = kitOf(problem);
  const { columns, rows, mirror, pivot } = grid;
  const room = useRef<HTMLDivElement>(null);
  const [side, setSide] = useState(SMALLEST);
  useLayoutEffect(() => {
    const element = room.current;
    if (!element) return undefined;
    const share = (length: number, count: number): number =>
      Math.floor((length / zoom - MARGIN - RIM) / count);
    const fit = (): void =>
      setSide(
        clamp(
          Math.min(share(element.clientWidth, columns), share(element.clientHeight, rows)),
          SMALLEST,
          LARGEST,
        ),
      );
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    fit();
    return () => observer.disconnect();
  }, [zoom, columns, rows]);

  const [width, height] = [columns * side, rows * side];
  const [wide, tall] = [width + MARGIN + RIM, height + MARGIN + RIM];
  const outline = outlineOf(problem);
  const lines = [
    ...upTo(columns - 1).map((x) => `M${(x + 1) * side + 0.5} 0v${height}`),
    ...upTo(rows - 1).map((y) => `M0 ${(y + 1) * side + 0.5}h${width}`),
  ];
  const fold =
    mirror &&
    (mirror.across === 'columns'
      ? `M${mirror.line * side} -1v${height + 2}`
      : `M-1 ${mirror.line * side}h${width + 2}`);
  const border = `M${-MARGIN} ${-MARGIN}h${wide}v${tall}h${-wide}z`;
  return (
    <div ref={room} class="grid-room" style={{ '--rows': rows }}>
      <svg
        class="shape-grid"
        viewBox={`0 0 ${wide} ${tall}`}
        style={{ '--wide': wide, '--tall': tall }}
        role="img"
        aria-label={describeGrid(problem, filled, say)}
        data-columns={columns}
        data-rows={rows}
      >
        <g transform={`translate(${MARGIN} ${MARGIN})`}>
          <rect class="grid-ground" width={width} height={height} />
          <path class="grid-frame" d={`${border}M0 0v${height}h${width}V0z`} />
          <path class="grid-trim" d={border} />
          <path class="grid-trim" d={border} />
          <path class="grid-lines" d={`${lines.join('')}M-.5 -.5h${width + 1}v${height + 1}H-.5z`} />
          <g class="grid-names" style={{ fontSize: `${Math.min(8, side - 1)}px` }}>
            {upTo(columns).map((x) => (
              <text x={(x + 0.5) * side} y={-2.5}>
                {letter(x)}
              </text>
            ))}
            {upTo(rows).map((y) => (
              <text x={-5} y={(y + 0.5) * side + 3}>
                {say('number', { number: y + 1 })}
              </text>
            ))}
          </g>
          {outline && <Block squares={outline} side={side} class="block-hollow" />}
          {grid.given.length > 0 && <Block squares={figureOf(grid)} side={side} class="block-figure" />}
          {children(side)}
          <Block squares={outline ?? figureOf(grid)} side={side} class="block-trace" />
          {mirror && (
            <g class="mirror-line" data-across={mirror.across} data-line={mirror.line}>
              <path d={fold} />
              <path d={fold} />
            </g>
          )}
          {over?.(side)}
          {pivot && (
            <circle
              class="pivot"
              cx={pivot.x * side}
              cy={pivot.y * side}
              r={3}
              data-x={pivot.x}
              data-y={pivot.y}
            />
          )}
        </g>
      </svg>
    </div>
  );
}
