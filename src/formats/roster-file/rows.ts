import { bare, type Row, textAt } from '../sheet/cells.ts';
import { type Header, type Meaning, meaningOf, NAMING } from './headings.ts';
import { cleaned, hasNameShape, isTitle } from './names.ts';
import { remark, type Remark } from './roster.ts';

const GROWN_UP =
  /^(teacher|co ?teacher|administrator|admin|aide|guardian|parent|proctor|relative|staff|instructor|ta|observer|designer|principal|counselor|\w+ ?administrator)( ?enrollment)?$/;
const GONE = /^(tobedeleted|deleted|inactive|withdrawn|dropped|transferred|archived)$/;

const textsOf = (row: Row): string[] => row.cells.map((_, at) => cleaned(textAt(row, at)));

/** Gives a function that says why a row under these headings is nobody in the class. */
export function barrier(header: Header, rows: Row[]): (row: Row) => Remark | undefined {
  const under = (row: Row, meaning: Meaning): string => textAt(row, header.meanings.indexOf(meaning));
  // Google Classroom puts each assignment's date and points above the students, in the teacher's language.
  const isPupil = (row: Row): boolean =>
    under(row, 'email') !== '' || (under(row, 'first') !== '') === (under(row, 'last') !== '');
  const isGoogle = header.meanings.slice(0, 3).join() === 'last,first,email';
  const start = (isGoogle && rows.find(isPupil)?.line) || 0;
  return (row) => {
    const { line } = row;
    const naming = header.meanings.flatMap((meaning, at) => (NAMING.includes(meaning) ? [at] : []));
    if (line < start || naming.every((at) => meaningOf(textAt(row, at)) === header.meanings[at]))
      return remark(line, 'title');
    if (GROWN_UP.test(bare(under(row, 'role'))))
      return remark(line, 'not-a-student', { value: under(row, 'role') });
    if (GONE.test(bare(under(row, 'status'))) || /^(false|no|n|0)$/i.test(under(row, 'enabled')))
      return remark(line, 'left');
    const texts = textsOf(row).filter(Boolean);
    const isAlone =
      texts.length === 1 &&
      (header.row.cells.filter(Boolean).length > 1 || /^(#|\/\/)|: /.test(texts[0] ?? ''));
    return isAlone && isTitle(texts[0] ?? '') && /\p{L} |^#/u.test(texts[0] ?? '')
      ? remark(line, 'title')
      : undefined;
  };
}

/** With no headings that we know, how many rows at the top are titles, or headings in words that we do not. */
export function titleRowsIn(rows: Row[]): number {
  const sample = rows.slice(0, 60).map(textsOf);
  const usually = (test: (cells: string[]) => boolean): boolean =>
    sample.filter(test).length * 2 > sample.length;
  const isWide = (cells: string[]): boolean => cells.filter(Boolean).length > 1;
  const hasCode = (cells: string[]): boolean => cells.some((cell) => /[\d@]/.test(cell));
  const [wide, coded] = [usually(isWide), usually(hasCode)];
  const count = sample.findIndex((cells) => {
    const name = cells.find(hasNameShape);
    return name !== undefined && !isTitle(name) && (!wide || isWide(cells)) && (!coded || hasCode(cells));
  });
  return Math.max(count, 0);
}
