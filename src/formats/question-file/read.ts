import type { QuestionPack } from '../questions.ts';
import { isFilled, type Row, SheetFault } from '../sheet/cells.ts';
import { DELIMITERS, headOf, parseCsv, rowsOf } from '../sheet/csv.ts';
import { isWorkbook, openFile } from '../sheet/open.ts';
import type { Sheet } from '../sheet/workbook.ts';
import { readAiken } from './aiken.ts';
import { refuseRoster } from './card-headings.ts';
import { type Card, cardsOf, readCards } from './cards.ts';
import { damageTo } from './damage.ts';
import { Findings } from './findings.ts';
import { readGift } from './gift.ts';
import { identified } from './ids.ts';
import { parseJson } from './json.ts';
import { readMoodleXml } from './moodle-xml.ts';
import { readTrivia, triviaSchema } from './open-trivia.ts';
import { readOwnJson } from './own-json.ts';
import { because, MOST_BYTES, type Problem, Refusal, tooBig, tooMany } from './problems.ts';
import { guessSeparators, separatorChoices, type Separators } from './separators.ts';
import { readTable, tableOf } from './sheet.ts';

type Format =
  ('gift' | 'aiken' | 'moodle-xml' | 'open-trivia' | 'own' | 'quizlet') | ('kahoot' | 'blooket' | 'sheet');

export interface Reading {
  /** Null if the file is in none of the formats. */
  format: Format | null;
  id: string;
  pack: QuestionPack;
  /** How many questions cannot be played. Each has a problem. */
  skipped: number;
  /** In the order of the file. A file that was refused has just one. */
  problems: Problem[];
  /** Set for cards: the separators that were used, and those that the text holds. */
  cards?: { used: Separators; choices: Record<keyof Separators, string[]> };
}

export interface ReadOptions {
  /** The file's name. It gives the title, and a format only where the content does not. */
  name: string;
  /** Reads the text as cards, with these separators. */
  separators?: Separators;
  /** Text in no other format is read as cards, even if no separators seem to fit. */
  pasted?: boolean;
}

/** Filled in as the reading goes, so that a refusal can still say what the file was taken for. */
type Progress = Pick<Reading, 'format' | 'cards'> & { findings: Findings };

const SAMPLE_LENGTH = 200_000;
const GIFT_ANSWERS =
  /(?:^|[^\\])\{\s*(?:[=~#]|(?:T|F|TRUE|FALSE|[Tt]rue|[Ff]alse)\s*[#}])|^[^\t\n]*\{\s*\}[ \t]*$|^[ \t]*\$CATEGORY:|^::/gm;
/** JSON, or JSON under some other line, which must not be taken for cards. */
const JSON_START =
  /^((\/\/|#).*\n\s*){0,20}(\{\s*(["“]|\}\s*$)|\[\s*(\{\s*"|\]\s*$))|"(questions|results)"\s*:\s*\[\s*\{/;
const AIKEN_ANSWER = /^[ \t]*(?:correct )?answer[ \t]*:/gim;
/** PDF and rich text can be all letters, and would pass for cards. */
const DOCUMENT = /^(%PDF-|\{\\rtf)/;
const WEB_PAGE = /^<(!DOCTYPE )?html\b[^\t\n]*(\n|$)/i;
const AIKEN_OPTIONS = /^[ \t]*\(?A[.)].*\n\s*\(?B[.)]/gim;

const countOf = (pattern: RegExp, text: string): number => text.match(pattern)?.length ?? 0;

/** Rows with no headings are cards if they have two columns. With more, any guess might be wrong. */
function cardsIn(rows: Row[]): Card[] {
  const filled = rows.filter(isFilled);
  refuseRoster(filled);
  if (filled.some(({ cells }) => cells.slice(2).some(Boolean)) || !filled.some(({ cells }) => cells[1]))
    throw new Refusal(because('no-header'));
  return filled.map(({ line, cells }) => {
    const [term = '', definition = ''] = cells.map((cell) => (typeof cell === 'string' ? cell : ''));
    const damage = damageTo(cells[0], 0, true) ?? damageTo(cells[1], 1, true);
    return damage ? { line, term, definition: '', damage } : { line, term, definition };
  });
}

function readAsCards(text: string, { separators, pasted }: ReadOptions, progress: Progress): void {
  const used = separators ?? guessSeparators(text) ?? (pasted ? { sides: '\t', cards: '\n' } : null);
  if (!used) throw new Refusal(because('unknown-format'));
  progress.format = 'quizlet';
  progress.cards = { used, choices: separatorChoices(text) };
  if (used.cards === '\n' && used.sides.length === 1) {
    const { rows, broken } = parseCsv(text, used.sides);
    refuseRoster(rows);
    const widths = rows.map(({ cells }) => cells.filter(Boolean).length);
    const isWide = (least: number): boolean =>
      widths.filter((width) => width >= least).length * 2 > widths.length;
    if (!separators && isWide(used.sides === '\t' ? 3 : 4)) throw new Refusal(because('no-header'));
    // Cards that have been through a spreadsheet are quoted or padded, which Quizlet's own never are.
    const needsQuotes = (cell: unknown): boolean =>
      [used.sides, '\n', '"'].some((sign) => String(cell).includes(sign));
    const hasQuotes = text.includes(`${used.sides}"`);
    const isResaved =
      rows.some(({ cells }) => cells.length > 2 || (hasQuotes && cells.some(needsQuotes))) ||
      text.split('\n').every((line) => line === '' || line.startsWith('"'));
    const areCards = rows.every(({ cells }) => cells.length >= 2 && !cells.slice(2).some(Boolean));
    if (broken === null && isResaved && areCards) return readCards(cardsIn(rows), progress.findings);
  }
  readCards(cardsOf(text, used), progress.findings);
}

/** The delimiter under which the text has a row of headings. Title rows would mislead a guess from counts. */
function delimiterWithHeadings(text: string): string | undefined {
  const head = headOf(text);
  return DELIMITERS.find((delimiter) => head.includes(delimiter) && tableOf(parseCsv(head, delimiter).rows));
}

function readText(text: string, options: ReadOptions, progress: Progress): void {
  const { findings } = progress;
  const head = text.trimStart().slice(0, SAMPLE_LENGTH);
  if (head === '') throw new Refusal(because('empty'));
  if (DOCUMENT.test(head)) throw new Refusal(because('not-text'));
  if (options.separators) return readAsCards(text, options, progress);
  if (WEB_PAGE.test(head)) throw new Refusal(because('unknown-format'));
  if (/^<(\?xml|!--|!DOCTYPE|quiz\b)/i.test(head)) {
    progress.format = 'moodle-xml';
    return readMoodleXml(text, findings);
  }
  if (JSON_START.test(head)) {
    progress.format = 'own';
    const json = text.replace(/^[ \t]*(\/\/|#).*/gm, '').replace(/^[^\S\n]+/, '');
    const data = parseJson(json);
    const reply = triviaSchema.safeParse(data).data;
    if (!reply) return readOwnJson(data, json, findings);
    progress.format = 'open-trivia';
    return readTrivia(reply, json, findings);
  }

  const delimiter = delimiterWithHeadings(text);
  const table = delimiter && tableOf(rowsOf(text, delimiter));
  if (table) {
    progress.format = table.columns.maker ?? 'sheet';
    return readTable(table, { delimiter }, findings);
  }

  const lettered = countOf(AIKEN_OPTIONS, head);
  const aiken = /^[ \t]*\(?A[.)]/im.test(head) ? Math.max(lettered, countOf(AIKEN_ANSWER, head)) : 0;
  const gift = countOf(GIFT_ANSWERS, head);
  const tabbed = countOf(/^[^\t\n]*[^\s{}]\t[^\s=~#{]/gm, head);
  if (gift > aiken && (gift * 2 > tabbed || /\.gift/i.test(options.name))) progress.format = 'gift';
  else if (aiken > 0) progress.format = 'aiken';
  else if (/\.gift(\.txt)?$/i.test(options.name) || /\{[^{}]*~/.test(head.slice(0, 5000)))
    progress.format = 'gift';
  else return readAsCards(text, options, progress);
  (progress.format === 'gift' ? readGift : readAiken)(text, findings);
}

function readWorkbook(all: Sheet[], progress: Progress): void {
  const { findings } = progress;
  progress.format = 'sheet';
  const sheets = all.filter(({ rows }) => rows.some(isFilled));
  const tables = sheets.map(({ name, rows }) => ({ name, table: tableOf(rows) }));
  const count = tables.filter(({ table }) => table).length;
  if (count === 0) {
    if (!sheets[0]) throw new Refusal(because('empty'));
    readCards(cardsIn(sheets[0].rows), findings);
  }
  for (const { name, table } of tables.slice(count === 0 ? 1 : 0)) {
    if (table) readTable(table, count > 1 ? { sheet: name } : {}, findings);
    else findings.remark({ line: 1, sheet: name }, '', because('unread-sheet', { value: name }));
    progress.format = table?.columns.maker ?? progress.format;
  }
}

/** Takes off the code fence that a quiz has if it was copied from a chat or a web page. Lines keep their numbers. */
function unfenced(text: string): string {
  const whole = text.trimEnd();
  const opening = /^(\s*)```\w*[ \t]*\n/.exec(whole);
  if (!opening || !whole.endsWith('\n```') || whole.match(/^```/gm)?.length !== 2) return text;
  return `${opening[1]}\n${whole.slice(opening[0].length, -3)}`;
}

async function readBytes(bytes: Uint8Array, options: ReadOptions, progress: Progress): Promise<void> {
  if (bytes.length > MOST_BYTES) throw new Refusal(tooBig());
  const opened = await openFile(bytes);
  if (typeof opened === 'string') readText(unfenced(opened), options, progress);
  else readWorkbook(opened, progress);
}

function refusalOf(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (!(error instanceof SheetFault)) throw error;
  return new Refusal(error.fault === 'too-many' ? tooMany() : because(error.fault), error.line);
}

/** Reads a quiz in any format of docs/importing.md. It can be played if it has any questions. */
export async function readQuestionFile(bytes: Uint8Array, options: ReadOptions): Promise<Reading> {
  const progress: Progress = { format: null, findings: new Findings() };
  try {
    await readBytes(bytes, options, progress);
    const { questions, skipped } = progress.findings;
    if (questions.length + skipped === 0) progress.findings.remark({ line: 1 }, '', because('no-questions'));
  } catch (error) {
    const { line, reason } = refusalOf(error);
    if (isWorkbook(bytes)) progress.format ??= 'sheet';
    progress.findings = new Findings();
    progress.findings.remark({ line }, '', reason);
  }
  const { findings, ...found } = progress;
  const { id, questions } = identified(findings.questions);
  const named = options.name.replace(/(\.(gift|aiken))?\.\w{2,4}$/i, '').replace(/_+/g, ' ');
  const pack = { title: findings.title.trim() || named.trim(), questions };
  return { ...found, id, pack, skipped: findings.skipped, problems: findings.problems };
}
