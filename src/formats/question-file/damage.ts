import type { Message } from '../../text/message.ts';
import { type Cell, columnName, type Row, textAt } from '../sheet/cells.ts';
import type { Columns } from './columns.ts';
import { because } from './problems.ts';

const MONTH = '(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)';
/** What Excel writes to CSV for `1/2`, and shows for a formula that failed, such as the entry `=x+1`. */
const SHORT_DATE = new RegExp(String.raw`^\d{1,2}-${MONTH}$`);
export const ERROR = /^#(NAME\?|VALUE!|REF!|DIV\/0!|NUM!|ERROR!)$/;
/** What other spreadsheets and regions write for a fraction. People type real dates like this too. */
const WHOLE_DATE = new RegExp(
  String.raw`^(\d\d?/\d\d?/(20)?\d\d|\d\d[.-]\d\d[.-](20)?\d\d|20\d\d-\d\d-\d\d|(\d\d?-)?${MONTH}-\d\d)$`,
);
const QUANTITY = /^[-−]?((\d+ )?\d+\/\d+|\d*[.,]?\d+%?)$/;
const ABOUT_FRACTIONS = /\bfractions?\b|(^|\s)\d+\/\d+(?![\d/])/i;
const ABOUT_DATES = /\b(dates?|day|birthday|calendar)\b/i;

export function damageTo(cell: Cell | undefined, at: number, isAsked: boolean): Message | null {
  const column = columnName(at);
  if (typeof cell === 'object' || SHORT_DATE.test(cell ?? '')) return because('date', { column });
  return cell && ERROR.test(cell) && !isAsked ? because('cell-error', { column, value: cell }) : null;
}

/** A date was once a fraction if it stands among numbers, or answers a question on fractions. */
export function dateAmongNumbers(row: Row, { prompt, key, options, wrong }: Columns): Message | null {
  const at = [...options, ...wrong, key].find((column) => WHOLE_DATE.test(textAt(row, column)));
  const asked = textAt(row, prompt);
  if (at === undefined || ABOUT_DATES.test(asked)) return null;
  // Beside options, a number in the key's column may be a place.
  const offered = options.length > 0 ? options : [...wrong, key];
  const isSpoiled =
    offered.some((column) => QUANTITY.test(textAt(row, column))) || ABOUT_FRACTIONS.test(asked);
  return isSpoiled ? because('date', { column: columnName(at) }) : null;
}
