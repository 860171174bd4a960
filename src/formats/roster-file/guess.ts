import { bare, columnName } from '../sheet/cells.ts';
import { givenNamesIn, holdsGivenNames } from './given-names.ts';
import type { Meaning } from './headings.ts';
import { hasNameShape, isNoName, isSuffix, wordsIn } from './names.ts';
import { type ColumnRole, remark, type Remark } from './roster.ts';

export interface Column {
  /** Its place in the file. */
  place: number;
  meaning: Meaning | undefined;
  /** One for each row that may be a pupil's. */
  cells: string[];
}

interface Guess {
  roles: Map<Column, ColumnRole>;
  doubt: Remark | null;
}

const filled = ({ cells }: Column): string[] => cells.filter(Boolean);

export function mostly(column: Column, test: (cell: string) => boolean): boolean {
  return filled(column).filter(test).length * 2 > filled(column).length;
}

/** Whether a column could hold names, where a group, a teacher or a gender would say the same again and again. */
export function isOfNames(column: Column): boolean {
  const cells = filled(column);
  const repeats = cells.length >= 4 && new Set(cells).size * 3 <= cells.length + 2;
  const isCode = cells.every((cell) => /^([mfxyn]|male|female|boy|girl|yes|no|present|absent)$/i.test(cell));
  const isNamed = mostly(column, (cell) => hasNameShape(cell) && !isNoName(cell));
  return isNamed && !isCode && (!repeats || givenNamesIn(cells) > 0 || column.cells.length < 8);
}

const sure = (...roles: [Column, ColumnRole][]): Guess => ({ roles: new Map(roles), doubt: null });
const isWhole = (column: Column): boolean => mostly(column, (cell) => wordsIn(cell) > 1);
const lettersOf = (columns: Column[]): string => columns.map(({ place }) => columnName(place)).join(', ');

function unsure(guess: Guess, line: number, cause: 'which-first' | 'which-columns', among: Column[]): Guess {
  return { ...guess, doubt: remark(line, cause, { columns: lettersOf(among) }) };
}

/** "Mira, Oakes", "Mira Oakes, Blue" and "Mira Oakes, Ivy Marsh" have a comma too, but no family name before it. */
function checkedCommas(column: Column, line: number): Guess {
  const pairs = filled(column)
    .map((cell) => cell.split(/ ?, ?/).filter((part) => !isSuffix(part)))
    .filter((parts) => parts.length > 1);
  const [left = [], right = []] = [0, 1].map((side) => pairs.map((parts) => parts[side] ?? ''));
  const isLong = left.filter((part) => wordsIn(part) > 1).length * 2 > left.length && left.length > 2;
  const twins = pairs.filter((parts) => parts.every((part) => wordsIn(part) > 1));
  const isTwoNames = twins.length * 2 > pairs.length && givenNamesIn(left) >= givenNamesIn(right);
  const isOdd =
    isTwoNames || givenNamesIn(left) > givenNamesIn(right) + 1 || (isLong && givenNamesIn(right) === 0);
  return {
    ...sure([column, 'full']),
    doubt: isOdd ? remark(line, 'unclear-name', { value: pairs[0]?.join(', ') ?? '' }) : null,
  };
}

export function guessByContent(columns: Column[], line: number): Guess {
  const named = columns.filter((column) => isOfNames(column) && !mostly(column, isSuffix));
  const full = named.filter((column) => filled(column).length * 2 > column.cells.length);
  const [one, two] = full.length > 0 ? full : named;
  if (!one) return sure();
  if (!two) {
    const others = named.filter((column) => column !== one);
    const guess = checkedCommas(one, line);
    return others.length > 0 && !isWhole(one) ? unsure(guess, line, 'which-columns', named) : guess;
  }
  const wholes = full.filter(isWhole);
  const [whole] = wholes;
  const isReversed = holdsGivenNames(two.cells, one.cells) && !isWhole(two);
  if (whole && !isReversed) return unsure(sure([whole, 'full']), line, 'which-columns', full);
  const guess = isReversed ? sure([one, 'last'], [two, 'first']) : sure([one, 'first'], [two, 'last']);
  for (const column of columns) if (mostly(column, isSuffix)) guess.roles.set(column, 'suffix');
  if (full.length > 2) return unsure(guess, line, 'which-columns', full);
  return isReversed || holdsGivenNames(one.cells, two.cells)
    ? guess
    : unsure(guess, line, 'which-first', full);
}

/** Whether a column of "Name" already holds what the column beside it does. */
function includes(whole: Column, half: Column): boolean {
  const holding = half.cells.filter((cell, row) => cell && bare(whole.cells[row] ?? '').includes(bare(cell)));
  return holding.length * 2 > filled(half).length;
}

export function guessByHeadings(columns: Column[], headings: string[], line: number): Guess {
  const having = (...meanings: Meaning[]): Column[] =>
    columns.filter(
      (column) => meanings.some((meaning) => meaning === column.meaning) && filled(column).length > 0,
    );
  const [firsts, lasts] = [having('first'), having('last')];
  // A column headed "Student" may hold numbers.
  const wholes = having('full', 'reversed').filter(
    (column) => !mostly(column, (cell) => /^\S*\d{2}\S*$|@/.test(cell)),
  );
  const [[first], [last], [whole]] = [firsts, lasts, wholes];
  const suffixes = having('suffix').map((column): [Column, ColumnRole] => [column, 'suffix']);
  // Spanish names have two family names, under different headings.
  const surnames = lasts.filter(
    (column) => column === last || /apellido/i.test(headings[column.place] ?? ''),
  );
  const halves = (given: Column, family: Column[]): Guess => {
    const guess = sure(
      [given, 'first'],
      ...family.map((column): [Column, ColumnRole] => [column, 'last']),
      ...suffixes,
    );
    const isDoubled = firsts.length > 1 || lasts.length > surnames.length;
    return isDoubled ? unsure(guess, line, 'which-columns', [...firsts, ...lasts]) : guess;
  };
  if (first && last) return halves(first, surnames);
  // In "Name, Surname" the name is the given one, and in "Name, Vorname" it is the family's.
  if (whole && first && !includes(whole, first)) return halves(first, [whole]);
  if (whole && last && !includes(whole, last)) return halves(whole, surnames);

  const lone = whole ?? first ?? last ?? having('nickname')[0];
  if (!lone) return sure();
  const guess = lone.meaning === 'reversed' ? sure([lone, 'reversed']) : checkedCommas(lone, line);
  for (const [column, role] of suffixes) guess.roles.set(column, role);
  if (wholes.length > 1 && !wholes.every((other) => filled(other).every((cell) => lone.cells.includes(cell))))
    return unsure(guess, line, 'which-columns', wholes);
  // Single words beside an unknown column of names may be half of each name.
  const rivals = columns.filter(
    (column) => !column.meaning && isOfNames(column) && mostly(column, (cell) => cell.length > 2),
  );
  const isHalf = !isWhole(lone) && mostly(lone, (cell) => !/,|\p{Lo}/u.test(cell));
  return isHalf && rivals.length > 0 ? unsure(guess, line, 'which-columns', [lone, ...rivals]) : guess;
}
