import type { JSX } from 'preact';
import { upTo } from '../../../../../engine/core/numbers.ts';
import type { Spot } from '../../../../maths/figures/figure.ts';
import type { Problem } from '../../../../maths/problem.ts';
import { around, distance } from '../../../../maths/skills/geometry/shapes/plane.ts';
import { figureOf, kitOf } from '../../../rules/specials/pieces.ts';
import { Block } from './block.tsx';

interface Props {
  problem: Problem;
  side: number;
}

const DEGREES: Record<string, number> = { clockwise: 90, half: 180, counterclockwise: -90 };

function motionOf(problem: Problem, side: number): { transform: string; transformOrigin?: string } {
  const { mirror, pivot } = kitOf(problem).grid;
  const { across, down, way } = problem.params;
  if (mirror) {
    const line = `${mirror.line * side}px`;
    return {
      transform: mirror.across === 'columns' ? 'scaleX(-1)' : 'scaleY(-1)',
      transformOrigin: `${line} ${line}`,
    };
  }
  if (!pivot) return { transform: `translate(${Number(across) * side}px, ${Number(down) * side}px)` };
  return {
    transform: `rotate(${DEGREES[String(way)]}deg)`,
    transformOrigin: `${pivot.x * side}px ${pivot.y * side}px`,
  };
}

/** A copy of the figure, which slides, flips or turns to where it lands. */
export function MovingFigure({ problem, side }: Props): JSX.Element | null {
  const squares = figureOf(kitOf(problem).grid);
  if (squares.length === 0) return null;
  return (
    <g class="moving-figure" style={motionOf(problem, side)}>
      <Block squares={squares} side={side} class="block-ghost" />
    </g>
  );
}

/** An arrow through some spots, which are counted in squares. */
function Arrow({ through, side }: { through: Spot[]; side: number }): JSX.Element {
  const spots = through.map(([x, y]): Spot => [x * side, y * side]);
  const [[fromX, fromY], [x, y]] = [around(spots, -2), around(spots, -1)];
  const heading = Math.atan2(y - fromY, x - fromX);
  const barb = (by: number): string => `${x - 5 * Math.cos(heading + by)} ${y - 5 * Math.sin(heading + by)}`;
  const path = `M${spots.map((spot) => spot.join(' ')).join('L')}M${barb(0.7)}L${x} ${y}L${barb(-0.7)}`;
  return (
    <g class="way-arrow">
      <path d={path} />
      <path d={path} />
    </g>
  );
}

function arcOf([pivotX, pivotY]: Spot, [x, y]: Spot, degrees: number): Spot[] {
  const radius = distance([pivotX, pivotY], [x, y]);
  const start = Math.atan2(y - pivotY, x - pivotX);
  return upTo(13).map((i) => {
    const angle = start + (((degrees * Math.PI) / 180) * i) / 12;
    return [pivotX + radius * Math.cos(angle), pivotY + radius * Math.sin(angle)];
  });
}

/** Shows which way the figure goes. When `traced`, it follows one square all the way to where it lands. */
export function Way({ problem, side, traced }: Props & { traced: boolean }): JSX.Element | null {
  const { grid } = kitOf(problem);
  const { mirror, pivot } = grid;
  const middles = figureOf(grid).map(([x, y]): Spot => [x + 0.5, y + 0.5]);
  const most = (score: (spot: Spot) => number): Spot =>
    around(
      [...middles].sort((a, b) => score(b) - score(a)),
      0,
    );
  if (pivot) {
    const dot: Spot = [pivot.x, pivot.y];
    const degrees = DEGREES[String(problem.params.way)] ?? 0;
    const swing = (from: Spot): JSX.Element => <Arrow side={side} through={arcOf(dot, from, degrees)} />;
    return (
      <>
        {swing(most((spot) => -distance(spot, dot)))}
        {traced && swing(most((spot) => distance(spot, dot)))}
      </>
    );
  }
  if (mirror) {
    const isUpright = mirror.across === 'columns';
    const [x, y] = most((spot) => Math.abs(spot[isUpright ? 0 : 1] - mirror.line));
    const partner: Spot = isUpright ? [2 * mirror.line - x, y] : [x, 2 * mirror.line - y];
    return traced ? <Arrow side={side} through={[[x, y], partner]} /> : null;
  }
  const [across, down] = [Number(problem.params.across), Number(problem.params.down)];
  // The steps follow the first square.
  const [x, y] = traced ? around(middles, 0) : most((spot) => spot[0] * across + spot[1] * down);
  // Unless it is traced, the arrow is too short to be counted along.
  const reach = (hops: number): number => (traced ? hops : Math.sign(hops) * 0.9);
  const bend: Spot[] = traced && across !== 0 && down !== 0 ? [[x + reach(across), y]] : [];
  return <Arrow side={side} through={[[x, y], ...bend, [x + reach(across), y + reach(down)]]} />;
}
