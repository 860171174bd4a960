import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { DIRECTIONS } from '../../../input/actions.ts';
import { PROTRACTOR_STEP } from '../../maths/entry.ts';
import type { Figure, Spot } from '../../maths/figures/figure.ts';
import { gridFigure } from '../../maths/figures/grid.ts';
import { numberLine, tickPlace } from '../../maths/figures/number-line.ts';
import { partsFigure } from '../../maths/figures/parts.ts';
import { PROTRACTOR_CENTER, protractorFigure } from '../../maths/figures/protractor.ts';
import { FigureView } from '../figure.tsx';
import { ReaderKey } from '../reader-key.tsx';
import { useSay } from '../services.ts';
import type { Answering } from './answering.ts';
import { editDraft } from './drafts/draft.ts';
import type { Edit } from './drafts/edit.ts';
import type { PointerDraft } from './drafts/pointer.ts';
import { fillsInOrder, type ShadeDraft } from './drafts/shade.ts';
import { nameAt, type SquaresDraft } from './drafts/squares.ts';

export type BoardDraft = PointerDraft | ShadeDraft | SquaresDraft;

export function drawingOf(draft: BoardDraft): Figure {
  if (draft.kind === 'shade') return partsFigure(draft.entry, draft.shaded);
  if (draft.kind === 'squares') return gridFigure(draft.entry, draft.filled);
  const { entry, value } = draft;
  return entry.kind === 'line' ? numberLine(entry, value) : protractorFigure(entry.base, value);
}

/** The tick or the angle that is nearest to a spot. */
function valueAt({ entry }: PointerDraft, [x, y]: Spot): number {
  if (entry.kind === 'line')
    return Math.round((x - tickPlace(entry, 0)) / (tickPlace(entry, 1) - tickPlace(entry, 0)));
  const across = (x - PROTRACTOR_CENTER[0]) * (entry.base === 'right' ? 1 : -1);
  const angle = (Math.atan2(Math.max(0, PROTRACTOR_CENTER[1] - y), across) * 180) / Math.PI;
  return Math.round(angle / PROTRACTOR_STEP) * PROTRACTOR_STEP;
}

function indexUnder(
  draft: BoardDraft,
  figure: Figure,
  svg: Element,
  { clientX, clientY }: PointerEvent,
): number {
  if (draft.kind === 'pointer') {
    const { left, top, width } = svg.getBoundingClientRect();
    const scale = figure.width / width;
    return valueAt(draft, [(clientX - left) * scale, (clientY - top) * scale]);
  }
  // The parts and squares are a drawing's first marks, so they lie under anything else.
  const under = document.elementsFromPoint(clientX, clientY);
  return [...svg.children].findIndex((mark) => under.includes(mark));
}

/** Whether a part or square is filled, or null where a touch sets a value and does not toggle. */
function isFilled(draft: BoardDraft, index: number): boolean | null {
  if (draft.kind === 'squares') return draft.filled.includes(nameAt(draft.entry, index));
  return draft.kind === 'shade' && !fillsInOrder(draft.entry) ? draft.shaded.includes(index) : null;
}

function Cursor({ draft, figure }: { draft: SquaresDraft; figure: Figure }): JSX.Element {
  const say = useSay();
  const mark = figure.marks[draft.cursor];
  const [[left, top] = [0, 0], , [right, bottom] = [0, 0]] = mark && 'points' in mark ? mark.points : [];
  const across = (units: number): string => `${(100 * units) / figure.width}%`;
  const down = (units: number): string => `${(100 * units) / figure.height}%`;
  const square = nameAt(draft.entry, draft.cursor);
  const state = draft.entry.given.includes(square)
    ? 'given'
    : draft.filled.includes(square)
      ? 'filled'
      : 'empty';
  return (
    <span
      class="cursor"
      role="status"
      style={{ left: across(left), top: down(top), width: across(right - left), height: down(bottom - top) }}
    >
      <span class="for-reader">{say(`answering.square.${state}`, { square })}</span>
    </span>
  );
}

/** A screen reader does not look inside the grid that takes its arrow keys, and may not hand those over. */
function GridForReader({
  answering,
  draft,
  figure,
}: {
  answering: Answering;
  draft: SquaresDraft;
  figure: Figure;
}): JSX.Element {
  const say = useSay();
  return (
    <>
      <span class="for-reader">{say(figure.description)}</span>
      {DIRECTIONS.map((direction) => (
        <ReaderKey
          key={direction}
          label={say(`reader.square.${direction}`)}
          onPress={() => answering.edit({ type: 'move', direction })}
        />
      ))}
      <ReaderKey
        label={say('reader.square.fill')}
        onPress={() => answering.edit({ type: 'pick', index: draft.cursor })}
      />
    </>
  );
}

/** A drawing on which the answer is made by tapping or dragging. A grid takes the D-pad as well. */
export function Board({ answering, draft }: { answering: Answering; draft: BoardDraft }): JSX.Element {
  const say = useSay();
  const figure = useMemo(() => drawingOf(draft), [draft]);
  /** A drag fills or clears, whichever it began by doing. Its moves can come faster than renders. */
  const drag = useRef<{ draft: BoardDraft; from?: boolean | null } | null>(null);

  function touch(event: PointerEvent): void {
    const svg = (event.currentTarget as Element).querySelector('svg');
    const stroke = drag.current;
    if (!svg || !stroke) return;
    const pick: Edit = { type: 'pick', index: indexUnder(draft, figure, svg, event) };
    const next = editDraft(stroke.draft, pick) as BoardDraft;
    const filled = isFilled(stroke.draft, pick.index);
    if (next === stroke.draft || filled !== (stroke.from ?? filled)) return;
    drag.current = { draft: next, from: filled };
    answering.edit(pick);
  }

  function begin(event: PointerEvent): void {
    if (event.button !== 0) return;
    drag.current = { draft };
    touch(event);
  }

  const end = (): void => void (drag.current = null);
  const steered = { role: 'application', tabIndex: 0, 'aria-label': say('answering.grid') } as const;
  return (
    <>
      <div
        class="board"
        {...(draft.kind === 'squares' && { ...steered, 'data-default': !answering.jotting || undefined })}
        onPointerDown={begin}
        onPointerMove={touch}
        onPointerUp={end}
        onPointerCancel={end}
        onPointerLeave={end}
      >
        <FigureView figure={figure} />
        {draft.kind === 'squares' && <Cursor draft={draft} figure={figure} />}
      </div>
      {draft.kind === 'squares' && <GridForReader answering={answering} draft={draft} figure={figure} />}
    </>
  );
}
