import { element, type Markup } from '../../../text/markup.ts';
import type { ColumnsEntry } from '../entry.ts';

const SIGNS = { add: '+', subtract: '−', multiply: '×' };
/** Squares after a quotient, for its remainder. */
const REMAINDER_WIDTH = 2;

/** A row of squares with one character in each. `ruled` gives the class of each square's edges. */
function row(characters: string, ruled: (place: number) => string = () => ''): Markup {
  const squares = [...characters].map((character, place) =>
    element('td', ruled(place) ? { class: ruled(place) } : {}, character.trim()),
  );
  return element('tr', {}, ...squares);
}

function division(dividend: string, divisor: string): Markup[] {
  const [start, end] = [divisor.length, divisor.length + dividend.length];
  const empty = ' '.repeat(end + REMAINDER_WIDTH);
  const bracket = (place: number): string =>
    place === start ? 'ws-over ws-beside' : place > start && place < end ? 'ws-over' : '';
  // Each digit of the quotient takes a row to subtract and a row for what is left.
  const working = Array.from({ length: dividend.length * 2 }, () => row(empty));
  return [row(empty), row((divisor + dividend).padEnd(empty.length), bracket), ...working];
}

function stacked(top: string, bottom: string, operation: keyof typeof SIGNS): Markup[] {
  const multiplies = operation === 'multiply';
  const width = multiplies ? top.length + bottom.length : Math.max(top.length, bottom.length) + 1;
  const empty = ' '.repeat(width);
  const underRule = row(empty, () => 'ws-over');
  const partialProducts =
    multiplies && bottom.length > 1 ? [underRule, ...[...bottom.slice(1)].map(() => row(empty))] : [];
  return [
    row(empty, () => 'ws-carry'),
    row(top.padStart(width)),
    row(SIGNS[operation] + bottom.padStart(width - 1)),
    ...partialProducts,
    underRule,
  ];
}

/** A written method set out on squared paper, with a square for every digit that the child will write. */
export function columnsMarkup({ operation, top, bottom }: ColumnsEntry): Markup {
  const rows =
    operation === 'divide'
      ? division(String(top), String(bottom))
      : stacked(String(top), String(bottom), operation);
  // The prompt says the same in one line, which reads better aloud.
  return element('table', { class: 'ws-columns', 'aria-hidden': 'true' }, element('tbody', {}, ...rows));
}
