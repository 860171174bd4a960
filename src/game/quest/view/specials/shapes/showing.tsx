import type { ComponentChildren, JSX } from 'preact';
import type { Message } from '../../../../../text/message.ts';
import type { Problem } from '../../../../maths/problem.ts';
import { readSquares } from '../../../../maths/skills/geometry/shapes/squares.ts';
import { verdictOf } from '../../../../ui/problem/lesson.tsx';
import { useSay } from '../../../../ui/services.ts';
import { type Kit, kitOf, type Piece, readMove, squaresOf, without } from '../../../rules/specials/pieces.ts';
import { SPECIALS } from '../../../rules/specials/specials.ts';
import type { Miss } from '../../../rules/state.ts';
import type { PlayProps } from '../../screens/props.ts';
import { Wrist } from '../../screens/wrist.tsx';
import { MoveScreen } from '../moves.tsx';
import { useDraft } from '../use-draft.ts';
import { Caption, useSteps } from '../watching.tsx';
import { Block } from './block.tsx';
import { Grid } from './grid.tsx';
import { added } from './laying.ts';
import { MovingFigure, Way } from './motion.tsx';
import { Task } from './task.tsx';

// The phases in which there is only something to watch.

interface Props {
  play: PlayProps;
  problem: Problem;
  move: 'geometry' | 'puzzle';
}

type FrameProps = Props & { caption: Parameters<typeof Caption>[0]; children: ComponentChildren };

function Frame({ play, problem, move, caption, children }: FrameProps): JSX.Element {
  return (
    <MoveScreen play={play} class={`shapes shapes-${move}`}>
      <Task problem={problem} />
      <div class="shape-stage">{children}</div>
      <Wrist session={play.session} shown={play.shown}>
        <Caption {...caption} />
      </Wrist>
    </MoveScreen>
  );
}

/** Pieces that appear one after another where a new shape would, and travel to their places. */
function Laid({ kit, pieces, side }: { kit: Kit; pieces: Piece[]; side: number }): JSX.Element {
  return (
    <>
      {pieces.map((piece, i) => {
        const [x, y] = added(kit, pieces.slice(0, i), piece.shape).pop()?.corner ?? piece.corner;
        const from = `translate(${(x - piece.corner[0]) * side}px, ${(y - piece.corner[1]) * side}px)`;
        return (
          <g class="being-laid" style={{ '--from': from, '--turn': i }}>
            <Block
              squares={squaresOf(kit.shapes, [piece])}
              side={side}
              class={`block-piece hue-${piece.shape}`}
              sign="gem"
            />
          </g>
        );
      })}
    </>
  );
}

/** First the figure makes its move, if there is a figure. Then the pieces are laid. */
export function Example(props: Props): JSX.Element {
  const { play, problem, move } = props;
  const kit = kitOf(problem);
  const { isLast, next } = useSteps(play, kit.grid.given.length > 0 ? 2 : 1);
  const lines = isLast
    ? [{ key: `shapes.example.${move}` }]
    : [{ key: 'shapes.example.watch' }, ...problem.steps.slice(0, 1)];
  const label = isLast ? 'shapes.example.try' : 'battle.next';
  return (
    <Frame {...props} caption={{ lines, tone: 'example', label, onNext: next }}>
      <Grid
        problem={problem}
        filled={readSquares(problem.answer)}
        over={(side) => !isLast && <Way problem={problem} side={side} traced />}
      >
        {(side) => (
          <>
            <MovingFigure problem={problem} side={side} />
            {isLast && <Laid kit={kit} pieces={readMove(SPECIALS[move].solve(problem))} side={side} />}
          </>
        )}
      </Grid>
    </Frame>
  );
}

/** The figure lands on what the child built, and the two strike as one. */
export function Cast({ played, ...props }: Props & { played: string }): JSX.Element {
  const { play, problem } = props;
  const { next } = useSteps(play, 1);
  useDraft(play.session, problem, () => null).forget();
  const { shapes } = kitOf(problem);
  const image = readSquares(problem.answer);
  return (
    <Frame
      {...props}
      caption={{ lines: [{ key: 'shapes.cast' }], tone: 'cast', label: 'battle.zap', onNext: next }}
    >
      <Grid problem={problem} filled={image}>
        {(side) => (
          <>
            {readMove(played).map((piece) => (
              <Block squares={squaresOf(shapes, [piece])} side={side} class="block-piece" sign="gem" />
            ))}
            <MovingFigure problem={problem} side={side} />
            <Block squares={image} side={side} class="block-lit" sign="gem" />
            <Block squares={image} side={side} class="block-lit bolt" />
          </>
        )}
      </Grid>
    </Frame>
  );
}

function pagesOf(miss: Miss): Message[][] {
  // The last step only names the squares, which the picture shows.
  const steps = miss.problem.steps.slice(0, -1);
  const verdict = miss.response === '' ? verdictOf(miss) : { key: 'answering.not-quite' };
  if (miss.mistake === null)
    return [[verdict, ...steps.slice(0, 1)], steps.slice(1)].filter((page) => page.length > 0);
  return [[verdict, { key: `mistake.${miss.mistake}` }], steps];
}

/** After a miss: the child's squares, with a cross on each stray one, beside the right ones. */
export function Comparison({ miss, ...props }: Props & { miss: Miss }): JSX.Element {
  const say = useSay();
  const { play, problem, move } = props;
  const pages = pagesOf(miss);
  const { step, isLast, next } = useSteps(play, pages.length);
  useDraft(play.session, problem, () => null).forget();
  const kit = kitOf(problem);
  const right = readSquares(problem.answer);
  const hers = miss.response === '' ? [] : readSquares(miss.response);
  const strays = without(hers, right);
  const tone = step === 0 && !miss.shown ? 'miss' : 'example';
  const label = isLast ? 'answering.got-it' : 'battle.next';
  return (
    <Frame {...props} caption={{ lines: pages[step] ?? [], tone, label, onNext: next }}>
      {hers.length > 0 && (
        <figure class="compared">
          <figcaption>{say('shapes.lesson.yours')}</figcaption>
          <Grid problem={problem} filled={hers}>
            {(side) => (
              <>
                <Block squares={without(hers, strays)} side={side} class="block-piece" sign="gem" />
                <Block squares={strays} side={side} class="block-wrong" sign="cross" />
              </>
            )}
          </Grid>
        </figure>
      )}
      <figure class="compared compared-right">
        <figcaption>{say('shapes.lesson.right')}</figcaption>
        <Grid
          problem={problem}
          filled={right}
          over={(side) => move === 'geometry' && <Way problem={problem} side={side} traced />}
        >
          {(side) => (
            <>
              <MovingFigure key={step} problem={problem} side={side} />
              {move === 'puzzle' && (
                <Laid kit={kit} pieces={readMove(SPECIALS[move].solve(problem))} side={side} />
              )}
            </>
          )}
        </Grid>
      </figure>
    </Frame>
  );
}
