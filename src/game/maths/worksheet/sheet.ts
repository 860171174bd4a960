import type { Formatter } from '../../../text/format.ts';
import { element, type Markup } from '../../../text/markup.ts';
import type { Message } from '../../../text/message.ts';
import { boardOf } from '../figures/board.ts';
import { list, symbol } from '../numerals.ts';
import type { Problem } from '../problem.ts';
import { describeResponse } from '../response.ts';
import { skillOf } from '../skills.ts';
import { STANDARDS } from '../standards.ts';
import { drawn, printed, span } from './print.ts';
import { numberMarkup, questionMarkup } from './question.ts';
import type { Worksheet } from './worksheet.ts';

/** CSS pixels to a unit of a solved board, which only has to be compared with the child's. */
const KEY_SCALE = 1;

export function worksheetTitle({ standard, skills }: Worksheet): Message {
  const named = STANDARDS.find(({ id }) => id === standard);
  return named?.title ?? { key: skills.length === 1 ? `skill.${skills[0]}` : 'worksheet.mixed' };
}

/** The standards and the seed, from which the sheet can be made again and matched with its key. */
function reference({ standard, skills, seed }: Worksheet, text: Formatter): Markup {
  const taught = standard ? [standard] : skills.flatMap((skill) => skillOf(skill).standards);
  const ids = STANDARDS.map(({ id }) => id).filter((id) => taught.includes(id));
  const params = { count: ids.length, standards: list(ids.map(symbol)), seed: String(seed) };
  return element('p', { class: 'ws-reference' }, text.text({ key: 'worksheet.reference', params }));
}

function solution({ entry, answer, steps }: Problem, index: number, text: Formatter): Markup {
  const board = boardOf(entry, answer);
  const amount = describeResponse(entry, answer);
  const unit = 'unit' in entry && entry.unit;
  return element(
    'li',
    { class: 'ws-solution' },
    numberMarkup(index, text),
    element(
      'strong',
      {},
      ...printed(unit ? { key: 'worksheet.key-in-units', params: { amount, unit } } : amount, text),
    ),
    ...(board ? [drawn(board, text, KEY_SCALE)] : []),
    ...steps.map((step) => element('p', {}, ...printed(step, text))),
  );
}

/** The problems, and then the answer key on a page of its own. `WORKSHEET_CSS` styles it. */
export function worksheetMarkup(sheet: Worksheet, text: Formatter): Markup {
  const title = worksheetTitle(sheet);
  const line = (key: string): Markup => span('ws-line', text.text({ key }), span('ws-blank'));
  return element(
    'article',
    { class: 'worksheet' },
    element(
      'section',
      {},
      element('p', { class: 'ws-lines' }, line('worksheet.name'), line('worksheet.date')),
      element('h1', {}, text.text(title)),
      reference(sheet, text),
      element('ol', {}, ...sheet.problems.map((problem, i) => questionMarkup(problem, i, text))),
    ),
    element(
      'section',
      { class: 'ws-key' },
      element('h2', {}, text.text({ key: 'worksheet.key', params: { title } })),
      reference(sheet, text),
      element('ol', {}, ...sheet.problems.map((problem, i) => solution(problem, i, text))),
    ),
  );
}
