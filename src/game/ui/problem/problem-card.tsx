import type { ComponentChildren, JSX } from 'preact';
import type { Message } from '../../../text/message.ts';
import type { Problem } from '../../maths/problem.ts';
import { describeResponse } from '../../maths/response.ts';
import { spokenProblem } from '../../maths/spoken.ts';
import { useAnnouncement } from '../announcer.ts';
import { FigureView } from '../figure.tsx';
import { Icon } from '../glyph.tsx';
import { useServices } from '../services.ts';
import { type Answering, identityOf } from './answering.ts';
import { Board, drawingOf } from './board.tsx';
import { Row } from './cards.tsx';
import { canErase, responseOf } from './drafts/draft.ts';
import { useFit } from './fit.ts';
import { hasSlot, isSum, placeOf, wordsOf } from './layout.ts';
import { useRich } from './rich.tsx';
import { SheetView } from './sheet.tsx';
import { Slots } from './slots.tsx';

type Props = { answering: Answering };

/** Sized by its length, so that the longest still lies between a scroll's rollers. */
function OneLine({
  problem,
  class: look,
  children,
}: {
  problem: Problem;
  class: string;
  children: ComponentChildren;
}): JSX.Element {
  const letters = wordsOf(problem, useServices().text).length;
  return (
    <p class={look} style={{ '--letters': letters }}>
      {useRich()(problem.prompt, children)}
    </p>
  );
}

/** A short equation on one line, with its answer being typed. */
export function Equation({ answering }: Props): JSX.Element {
  const { problem, draft } = answering;
  const slot = draft.kind === 'slots' && <Slots answering={answering} draft={draft} />;
  return (
    <OneLine problem={problem} class="equation prompt">
      {slot}
    </OneLine>
  );
}

export function SolvedEquation({ problem }: { problem: Problem }): JSX.Element {
  const rich = useRich();
  const answer = <span class="answer solved">{rich(describeResponse(problem.entry, problem.answer))}</span>;
  return (
    <OneLine problem={problem} class="equation">
      {answer}
    </OneLine>
  );
}

function noteOf({ remark, hinted, problem }: Answering): Message | null {
  return remark ?? (hinted ? problem.hint : null);
}

/** The hint, or a remark on the last response. It is always there, so that a screen reader hears it fill. */
export function Note({ answering, class: look = '' }: Props & { class?: string }): JSX.Element {
  const rich = useRich(true);
  const note = noteOf(answering);
  return (
    <div class="note-place" role="status">
      {note && (
        <p class={`note ${look}`}>
          {!answering.remark && <Icon name="bulb" />}
          <span>{rich(note)}</span>
        </p>
      )}
    </div>
  );
}

/** The question on parchment, with its drawing, the answer so far and any hint. `corner` is for a game's timer. */
export function ProblemCard({ answering, corner }: Props & { corner?: ComponentChildren }): JSX.Element {
  const { text } = useServices();
  const rich = useRich(true);
  const plain = useRich();
  const { problem, draft, jotting, notes } = answering;
  const { entry, figure } = problem;
  const shown = [identityOf(problem), noteOf(answering)?.key, jotting, notes === '', canErase(draft)];
  const card = useFit<HTMLElement>([...shown, responseOf(draft).length]);
  // Boxes for typing say their own question.
  useAnnouncement(text.text(problem.prompt) + identityOf(problem), () =>
    spokenProblem(problem, text).slice(draft.kind === 'slots' ? 1 : 0),
  );

  function slot(): ComponentChildren {
    if (draft.kind === 'slots') return <Slots answering={answering} draft={draft} />;
    const picked = draft.kind === 'cards' && draft.entry.cards.find(({ id }) => id === draft.picked[0]);
    if (draft.kind !== 'cards') return '?';
    return (
      <span class={picked ? 'answer sign' : 'answer sign empty'}>{picked ? plain(picked.label) : '?'}</span>
    );
  }

  function drawing(): [place: string, drawn: ComponentChildren] {
    if (draft.kind === 'columns') return ['beside', <SheetView answering={answering} draft={draft} />];
    if (draft.kind === 'slots' || draft.kind === 'cards')
      return [placeOf(figure), figure && <FigureView figure={figure} />];
    return [placeOf(drawingOf(draft)), <Board answering={answering} draft={draft} />];
  }

  const [place, drawn] = drawing();
  return (
    <section ref={card} data-squeeze="" class={`card problem-card drawing-${place}`} data-entry={entry.kind}>
      <div class="fitted">
        <p class={isSum(problem, text) ? 'prompt sum' : 'prompt'}>
          {corner && <span class="corner">{corner}</span>}
          {rich(problem.prompt, slot())}
        </p>
        {drawn && <div class="drawing">{drawn}</div>}
        {draft.kind === 'slots' && !hasSlot(problem, text) && <p class="reply">{slot()}</p>}
        {draft.kind === 'cards' && entry.kind === 'order' && (
          <Row answering={answering} draft={draft} entry={entry} />
        )}
        <Note answering={answering} />
      </div>
    </section>
  );
}
