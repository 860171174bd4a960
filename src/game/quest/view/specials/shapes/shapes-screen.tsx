import type { JSX } from 'preact';
import { Glossary } from '../../../../ui/problem/glossary.tsx';
import type { PlayProps } from '../../screens/props.ts';
import { challengeOf } from '../moves.tsx';
import { Asking } from './asking.tsx';
import './blocks.css';
import './shapes.css';
import { Cast, Comparison, Example } from './showing.tsx';

/** Any phase of a move that is made by laying shapes. */
export function ShapesScreen({ play, move }: { play: PlayProps; move: 'geometry' | 'puzzle' }): JSX.Element {
  const { view } = play.shown;
  const { phase } = view;
  const challenge = challengeOf(view);
  return (
    <Glossary moment={view.phaseBegan}>
      {challenge && <Asking play={play} challenge={challenge} />}
      {phase.kind === 'example' && <Example play={play} move={move} problem={phase.problem} />}
      {phase.kind === 'cast' && (
        <Cast play={play} move={move} problem={phase.problem} played={phase.played} />
      )}
      {phase.kind === 'lesson' && <Comparison play={play} move={move} problem={phase.problem} miss={phase} />}
    </Glossary>
  );
}

/** A sealed door's puzzle, from its example to its lesson. */
export function PuzzleScreen(play: PlayProps): JSX.Element {
  return <ShapesScreen play={play} move="puzzle" />;
}
