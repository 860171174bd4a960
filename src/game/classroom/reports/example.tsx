import type { JSX } from 'preact';
import type { Formatter } from '../../../text/format.ts';
import { element, type Markup } from '../../../text/markup.ts';
import type { Example } from '../../learning/class/groups.ts';
import { boardOf } from '../../maths/figures/board.ts';
import type { Figure } from '../../maths/figures/figure.ts';
import type { Problem } from '../../maths/problem.ts';
import { describeResponse } from '../../maths/response.ts';
import { drawn, printed, span } from '../../maths/worksheet/print.ts';
import { toElement } from '../../ui/figure.tsx';
import { useSay, useServices } from '../../ui/services.ts';

/** CSS pixels to a figure's unit, small enough for a table's row. */
const SCALE = 1.1;

function pictured(figure: Figure | null | undefined, text: Formatter): Markup[] {
  return figure ? [span('report-figure', drawn(figure, text, SCALE))] : [];
}

function problemMarkup({ prompt, figure, entry }: Problem, text: Formatter): Markup {
  const hasSlot = text.parts(prompt).some((part) => typeof part !== 'string');
  const cards = 'cards' in entry && !hasSlot ? entry.cards.filter((card) => !card.figure) : [];
  return element(
    'div',
    {},
    element('p', {}, ...printed(prompt, text, span('report-blank'))),
    ...pictured(figure, text),
    ...cards.map(({ label }) => span('report-card', ...printed(label, text))),
  );
}

/** A response in words, with the card or the board that shows it. A grid's squares are only drawn. */
export function responseMarkup({ entry }: Problem, response: string, text: Formatter): Markup {
  const picked = entry.kind === 'choice' ? entry.cards.find(({ id }) => id === response) : undefined;
  const words = span(
    entry.kind === 'grid' ? 'for-reader' : 'report-response',
    ...printed(describeResponse(entry, response), text),
  );
  return element('div', {}, words, ...pictured(picked?.figure ?? boardOf(entry, response), text));
}

/** Three cells of a row: the problem, what the pupil answered, and the right answer. */
export function ExampleCells({ example }: { example: Example | undefined }): JSX.Element {
  const { text } = useServices();
  const say = useSay();
  if (!example) {
    return (
      <td colSpan={3} class="class-quiet">
        {say('report.example.none')}
      </td>
    );
  }
  const { problem, response } = example;
  return (
    <>
      <td>{toElement(problemMarkup(problem, text))}</td>
      <td class="report-wrong">{toElement(responseMarkup(problem, response, text))}</td>
      <td class="report-right">{toElement(responseMarkup(problem, problem.answer, text))}</td>
    </>
  );
}

export const EXAMPLE_HEADS = ['report.example.problem', 'report.example.answered', 'report.example.right'];
