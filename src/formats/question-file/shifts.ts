import type { Message } from '../../text/message.ts';
import { columnName, type Row, textAt } from '../sheet/cells.ts';
import type { Columns } from './columns.ts';
import { because } from './problems.ts';
import { difficultyOf, truthOf } from './values.ts';

const isLetter = (text: string): boolean => /^[A-F]$/i.test(text);
const isTime = (text: string): boolean => /^\d/.test(text);
const filledAfterFirst = ({ cells }: Row): number => cells.slice(1).filter(Boolean).length;

/** Whether a column holds what belongs in the one to its left, and makes no sense where it is. */
function hasStrayCell(row: Row, columns: Columns, areLettersUsual: boolean): boolean {
  const { key, difficulty, time, explanation } = columns;
  const options = columns.options.map((at) => textAt(row, at)).filter(Boolean);
  const isKey = (text: string): boolean =>
    options.length > 0 ? /^[A-F1-6]$/i.test(text) || options.includes(text) : truthOf(text) !== null;
  const senses = new Map<number | undefined, (text: string) => boolean>([
    [key, isKey],
    [difficulty, (text) => difficultyOf(text) !== null],
    [time, isTime],
  ]);
  for (const at of [key, difficulty, time]) {
    const text = textAt(row, at);
    if (at !== undefined && text && !senses.get(at)?.(text) && senses.get(at - 1)?.(text))
      if (at !== key || (at - 1 === time && isKey(textAt(row, at + 1)))) return true;
  }
  const [written, next] = [textAt(row, key), textAt(row, key + 1)];
  const isSpare = [columns.topic, explanation, ...columns.unknown].includes(key + 1);
  if (!isSpare || options.length === 0 || isLetter(written)) return false;
  if (isLetter(next)) return !areLettersUsual;
  const repeatsKey = next === written || next === options[Number(written) - columns.firstPlace];
  return key + 1 === explanation && isKey(next) && !repeatsKey;
}

/**
 * Gives a function that tells whether a delimiter typed inside a cell has pushed a row's cells to the right.
 * A spare last column can take the extra cell, so each sign is weighed against the habits of the other rows.
 */
export function shiftFinder(
  header: Row,
  rows: Row[],
  columns: Columns,
  value: string,
): (row: Row) => Message | null {
  const isUsual = (test: (row: Row) => boolean): boolean =>
    rows.length > 1 && rows.filter(test).length * 2 > rows.length;
  const width = header.cells.length;
  const isLong = ({ cells }: Row): boolean => cells.length > width;
  // A key in the last column would be pushed out of it, so an empty cell after that is only a stray delimiter.
  const mayBeLong = columns.key === width - 1 || isUsual(isLong);
  const areLettersUsual = isUsual((row) => isLetter(textAt(row, columns.key + 1)));
  const total = (count: (row: Row) => number): number =>
    rows.reduce((sum, row) => sum + count(row), count(header));
  const areSpacesUsual = total(({ spaced = [] }) => spaced.length) * 2 > total(filledAfterFirst);

  return (row) => {
    if (row.cells.slice(width).some(Boolean) || (isLong(row) && !mayBeLong))
      return because('extra-cells', { value });
    if (value === '\t') return null;
    const { spaced = [] } = row;
    const odd = spaced.find(
      (at) => !header.spaced?.includes(at) && !(at === columns.key && isLetter(textAt(row, at))),
    );
    if (odd !== undefined && !areSpacesUsual && spaced.length < filledAfterFirst(row))
      return because('spaced-cell', { column: columnName(odd), value });
    return hasStrayCell(row, columns, areLettersUsual) ? because('shifted-cells', { value }) : null;
  };
}
