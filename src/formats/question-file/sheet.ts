import type { Message } from '../../text/message.ts';
import { MOST_OPTIONS } from '../questions.ts';
import { isFilled, type Row, textAt } from '../sheet/cells.ts';
import { cardDrafts } from './cards.ts';
import { type Columns, columnsOf } from './columns.ts';
import { damageTo, dateAmongNumbers, ERROR } from './damage.ts';
import type { Draft, Findings } from './findings.ts';
import { type Keyed, keyFinder, keysStandApart } from './keys.ts';
import { addPicture } from './media.ts';
import { because, excerptOf, MOST_QUESTIONS, Refusal, tooMany } from './problems.ts';
import { aroundKey } from './references.ts';
import { typed } from './rich.ts';
import { shiftFinder } from './shifts.ts';
import { difficultyOf, numberOf, truthOf } from './values.ts';

/** How many rows with something in them may stand above the headings. */
const MOST_TITLE_ROWS = 30;

interface Table {
  /** The row of headings, and those below it. */
  header: Row;
  rows: Row[];
  columns: Columns;
}

export function tableOf(all: Row[]): Table | null {
  const rows = all.filter(isFilled);
  for (const [i, header] of rows.slice(0, MOST_TITLE_ROWS).entries()) {
    const columns = columnsOf(header);
    // Among cards there may well be one like "front, back".
    const isPair = ({ cells }: Row): boolean => cells.filter(Boolean).length === 2;
    const isCard = isPair(header) && rows.slice(0, i).some(isPair) && !/question/i.test(header.cells.join());
    if (columns && !isCard) return { header, rows: rows.slice(i + 1), columns };
  }
  return null;
}

/** Far more than any question has. A longer list is only counted, as reading millions would take many seconds. */
const MOST_LISTED = 50;

const separatorOf = (cell: string): string => ['\n', '|', ';'].find((one) => cell.includes(one)) ?? ',';

function splitList(cell: string): string[] {
  return cell
    .split(separatorOf(cell), MOST_LISTED)
    .map((option) => option.trim())
    .filter(Boolean);
}

function floodIn(cell: string): Message | null {
  const separator = separatorOf(cell);
  let count = 1;
  for (let at = cell.indexOf(separator); at >= 0; at = cell.indexOf(separator, at + 1)) count++;
  return count > MOST_LISTED ? because('many-options', { count, most: MOST_OPTIONS }) : null;
}

function keyedOf(row: Row, { key, options, list }: Columns): Keyed {
  const listed =
    options.length > 0 ? options.map((column) => textAt(row, column)) : splitList(textAt(row, list));
  return { key: textAt(row, key), options: listed };
}

const truthOfKey = (key: string): boolean | null =>
  truthOf(key) ?? (/^[TF]$/i.test(key) ? /t/i.test(key) : null);

/** A question with no options: true or false, or a number. */
function openDraft(prompt: string, key: string, margin: string, commaMayGroup: boolean): Draft | Message {
  const truth = truthOfKey(key);
  if (truth !== null) return { prompt, kind: 'true-false', answer: truth };
  const grouped = /^-?[1-9]\d{0,2}((,\d{3}){2,}|(,\d{3})+\.\d+)$/.test(key);
  const answer = numberOf(grouped ? key.replace(/,/g, '') : key);
  if (answer === null) return because('short-answer');
  const mark = /^-?[1-9]\d{0,2}([.,])\d{3}$/.exec(key)?.[1];
  if (mark === ',' || (mark && !commaMayGroup)) return because('unclear-number', { value: key });
  const tolerance = numberOf(margin || '0');
  if (tolerance === null) return because('bad-number', { value: excerptOf(margin) });
  return { prompt, kind: 'number', answer, tolerance: Math.abs(tolerance) };
}

const folded = (text: string): string => text.toLowerCase();

function choiceDraft(prompt: string, options: string[], answer: number): Draft {
  const isTrueOrFalse = options.map(folded).sort().join() === 'false,true';
  if (isTrueOrFalse) return { prompt, kind: 'true-false', answer: folded(options[answer] ?? '') === 'true' };
  return { prompt, kind: 'choice', options, answer };
}

/** Whether the keys point at options under headings that we do not know, and would pass for numbers or cards. */
function hasHiddenOptions(rows: Row[], { key, unknown }: Columns): boolean {
  const points = (row: Row): boolean => {
    const others = unknown.map((at) => textAt(row, at)).filter(Boolean);
    const written = textAt(row, key);
    return others.length > 1 && written !== '' && (/^[a-e1-6]$/i.test(written) || others.includes(written));
  };
  return rows.filter(points).length > rows.length * 0.8;
}

interface Source {
  /** The sheet's name, if the workbook has several with questions. */
  sheet?: string;
  /** What parts the cells, if they came from text. */
  delimiter?: string;
}

export function readTable({ header, rows: below, columns }: Table, source: Source, findings: Findings): void {
  const { sheet, delimiter } = source;
  const used = [columns.prompt, columns.key, columns.list ?? [], columns.options, columns.wrong].flat();
  // Templates number their empty rows, and long sheets repeat their headings.
  const rows = below.filter(
    ({ cells }) => used.some((at) => cells[at]) && used.some((at) => cells[at] !== header.cells[at]),
  );
  if (rows.length > MOST_QUESTIONS) throw new Refusal(tooMany());
  if (used.length === 2 && hasHiddenOptions(rows, columns))
    throw new Refusal(because('no-option-columns'), header.line);
  const allKeyed = rows.map((row) => keyedOf(row, columns));
  const findKey = keyFinder(allKeyed, columns);
  const wrongColumns = [...columns.wrong, ...(keysStandApart(allKeyed, columns) ? columns.options : [])];
  const wrongList =
    wrongColumns.length === 1 ? wrongColumns.find((at) => /s$/i.test(textAt(header, at))) : undefined;
  const list = wrongList ?? (columns.options.length > 0 ? undefined : columns.list);
  const shiftIn = delimiter ? shiftFinder(header, rows, columns, delimiter) : null;

  function answerOf(row: Row, prompt: string): Draft | Message {
    const fault =
      shiftIn?.(row) ?? floodIn(textAt(row, list)) ?? (delimiter && dateAmongNumbers(row, columns));
    if (fault) return fault;
    // A quiz on spreadsheets may offer errors as its options, and then it has more than one.
    const isAsked =
      new Set(row.cells.filter((cell) => typeof cell === 'string' && ERROR.test(cell))).size > 1;
    const damage = used.map((at) => damageTo(row.cells[at], at, isAsked)).find(Boolean);
    if (damage) return damage;
    const keyed = keyedOf(row, columns);
    if (!prompt) return because('no-prompt');
    if (!keyed.key) return because('no-key');
    const wrong = wrongColumns.flatMap((at) =>
      at === wrongList ? splitList(textAt(row, at)) : textAt(row, at) || [],
    );
    if (wrong.length > 0) {
      const { options, answer } = aroundKey(keyed.key, wrong);
      return choiceDraft(prompt, options, answer);
    }
    if (!keyed.options.some(Boolean)) {
      if (columns.maker) return because('few-options');
      return openDraft(prompt, keyed.key, textAt(row, columns.tolerance), delimiter !== ';');
    }
    const place = findKey(keyed);
    if (typeof place !== 'number') return place;
    return choiceDraft(
      prompt,
      keyed.options.filter(Boolean),
      keyed.options.slice(0, place).filter(Boolean).length,
    );
  }

  const placeOf = ({ line }: Row): { line: number } => ({ line, ...(sheet && { sheet }) });
  const isWritten = (row: Row): boolean => {
    const key = textAt(row, columns.key);
    return key !== '' && truthOfKey(key) === null && numberOf(key.replace(/,/g, '')) === null;
  };
  // With no options, and answers that are mostly words, the sheet is a set of cards.
  const isCards = used.length === 2 && rows.filter(isWritten).length * 2 > rows.length;
  const others = isCards ? rows.filter((row) => truthOfKey(textAt(row, columns.key)) === null) : [];
  const cardAt = cardDrafts(
    others.map((row) => ({ term: textAt(row, columns.prompt), definition: textAt(row, columns.key) })),
  );

  for (const row of rows) {
    const prompt = textAt(row, columns.prompt);
    const shown = typed('');
    const picture = textAt(row, columns.picture);
    if (picture) addPicture(shown, picture, '', new Map());
    const plain = answerOf(row, prompt);
    const isCard =
      isCards && ('key' in plain ? plain.key === because('short-answer').key : plain.kind === 'number');
    const found =
      shown.lack ?? (isCard ? cardAt({ term: prompt, definition: textAt(row, columns.key) }) : plain);
    const level = textAt(row, columns.difficulty);
    const details = {
      topic: textAt(row, columns.topic) || sheet || null,
      difficulty: difficultyOf(level),
      explanation: textAt(row, columns.explanation),
      pictures: shown.pictures,
    };
    findings.add(placeOf(row), prompt, 'key' in found ? found : { ...found, ...details });
    if (level && !details.difficulty && !('key' in found))
      findings.remark(placeOf(row), prompt, because('unknown-difficulty', { value: excerptOf(level) }));
  }
}
