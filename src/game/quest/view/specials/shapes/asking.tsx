import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { upTo } from '../../../../../engine/core/numbers.ts';
import type { Spot } from '../../../../maths/figures/figure.ts';
import { listSquares } from '../../../../maths/skills/geometry/shapes/squares.ts';
import { useAnnouncement } from '../../../../ui/announcer.ts';
import { useSay } from '../../../../ui/services.ts';
import { clashesOf, squaresOf } from '../../../rules/specials/pieces.ts';
import type { Challenge } from '../../../rules/state.ts';
import type { PlayProps } from '../../screens/props.ts';
import { Wrist } from '../../screens/wrist.tsx';
import { MoveScreen, MoveTimer } from '../moves.tsx';
import { Block } from './block.tsx';
import { type Building, useBuilding } from './building.ts';
import { describeGrid, Grid, squareUnder } from './grid.tsx';
import { gripOn } from './laying.ts';
import { Way } from './motion.tsx';
import { ShapePad } from './pad.tsx';
import { Task } from './task.tsx';

/** A socket for each piece that may be laid. */
function Allowance({ building: { pieces, kit } }: { building: Building }): JSX.Element {
  const say = useSay();
  const label = say('shapes.puzzle.count', { count: pieces.length, most: kit.most });
  return (
    <span class="allowance" role="img" aria-label={label}>
      {upTo(kit.most).map((i) => (
        <span class={i < pieces.length ? 'spent' : undefined} />
      ))}
    </span>
  );
}

function Workbench({ building, challenge }: { building: Building; challenge: Challenge }): JSX.Element {
  const say = useSay();
  const { kit, pieces } = building;
  const { problem, hinted, move } = challenge;
  const selected = pieces[pieces.length - 1];
  const clashes = clashesOf(kit, pieces);
  const grip = useRef<Spot | null>(null);
  const under = (event: PointerEvent): Spot =>
    squareUnder(event.currentTarget as Element, event, kit.grid.columns);

  function drag(event: PointerEvent): void {
    if (!grip.current) return;
    const [x, y] = under(event);
    building.moveTo([x - grip.current[0], y - grip.current[1]]);
  }
  function grab(event: PointerEvent): void {
    if (event.button !== 0 || !(event.target as Element).closest('.shape-grid')) return;
    if (!selected) return building.refuse('empty');
    grip.current = gripOn(kit, selected, under(event));
    drag(event);
  }
  const release = (): void => void (grip.current = null);

  return (
    <div
      ref={building.grid}
      class="shape-stage workbench"
      role="application"
      aria-label={say('shapes.grid')}
      // The D-pad could never leave it, so only adding a shape brings the focus here.
      tabIndex={-1}
      onFocus={() => building.onSteering(true)}
      onPointerDown={grab}
      onPointerMove={drag}
      onPointerUp={release}
      onPointerCancel={release}
      onPointerLeave={release}
    >
      <Grid
        problem={problem}
        filled={squaresOf(kit.shapes, pieces)}
        over={(side) => move === 'geometry' && <Way problem={problem} side={side} traced={hinted} />}
      >
        {(side) => (
          <>
            {pieces.map((piece, i) => (
              <Block
                key={i}
                squares={squaresOf(kit.shapes, [piece])}
                side={side}
                class={`block-piece hue-${piece.shape} ${piece === selected ? 'selected' : ''}`}
                sign="gem"
              />
            ))}
            {clashes.length > 0 && <Block squares={clashes} side={side} class="block-wrong" sign="cross" />}
          </>
        )}
      </Grid>
      <p class="for-reader" role="status">
        {selected && say('shapes.selected', { squares: listSquares(squaresOf(kit.shapes, [selected])) })}
        {clashes.length > 0 && ` ${say('shapes.fault.overlap')}`}
      </p>
    </div>
  );
}

/** The problem, its grid and the pad of shapes. */
export function Asking({ play, challenge }: { play: PlayProps; challenge: Challenge }): JSX.Element {
  const { problem, hinted, move } = challenge;
  const building = useBuilding(
    play.session,
    challenge,
    move === 'puzzle' ? 'shapes.puzzle.open' : 'hint.attack',
  );
  const say = useSay();
  const task = say(problem.prompt);
  useAnnouncement(task, () => [task, describeGrid(problem, [], say)]);
  const { fault, hints, onPress, onText } = building;
  const note = fault ? { key: `shapes.fault.${fault}` } : hinted ? problem.hint : null;
  return (
    <MoveScreen
      play={play}
      class={`shapes shapes-${move}`}
      typing="number"
      startAt={building.steering ? building.grid : undefined}
      {...{ hints, onPress, onText }}
    >
      <Task problem={problem} note={note}>
        {!building.kit.mayOverlap && <Allowance building={building} />}
        <MoveTimer play={play} />
      </Task>
      {/* A screen reader does not look inside the workbench, which takes its arrow keys. */}
      <p class="for-reader">{describeGrid(problem, squaresOf(building.kit.shapes, building.pieces), say)}</p>
      <Workbench building={building} challenge={challenge} />
      <Wrist session={play.session} shown={play.shown}>
        <ShapePad building={building} />
      </Wrist>
    </MoveScreen>
  );
}
