import { bare, type Row, textAt } from '../sheet/cells.ts';
import { because, Refusal } from './problems.ts';

const LANGUAGE =
  'english|spanish|french|german|italian|portuguese|dutch|latin|greek|russian|ukrainian|polish|swedish|turkish|' +
  'arabic|hebrew|hindi|chinese|mandarin|japanese|korean|vietnamese|tagalog|swahili|irish|welsh|' +
  'espanol|ingles|francais|anglais|deutsch|englisch|italiano|portugues';
const SIDE =
  '(term|word|phrase|vocab|vocabulary|keyword|concept|definition|meaning|translation|description|' +
  'name|symbol|question|answer|front|back)s?|side [ab12]';
const SIDE_HEADING = new RegExp(`^(${LANGUAGE}|((${LANGUAGE}|key|vocab|vocabulary) )?(${SIDE}))$`);

/** Whether a card is like "English, Spanish" or "Word, Translation". */
export const namesSides = (...sides: string[]): boolean =>
  sides.every((side) => SIDE_HEADING.test(bare(side)));

const PERSON =
  /^((first|last|full|given|family|sur) ?name|(student|pupil|learner|parent|guardian)s?( s)?( ?(name|id|number|email))?|e ?mail( address)?|user ?name)$/;
const RECORD = /^(id|grade|class|score|mark|phone( number)?|birthday|date of birth|dob|homeroom|attendance)$/;
const PERSONAL = /^(\p{Lu}|\d|[^\s@]+@)/u;
const SAMPLE_ROWS = 30;

/** "student, estudiante" is a card, so a lone heading counts only with names, numbers or addresses under it. */
export function refuseRoster(rows: Row[]): void {
  const [header, ...below] = rows
    .slice(0, SAMPLE_ROWS)
    .filter(({ cells }) => cells.filter(Boolean).length > 1);
  if (!header) return;
  const names = header.cells.slice(0, SAMPLE_ROWS).map((_, at) => bare(textAt(header, at)));
  const person = names.findIndex((name) => PERSON.test(name));
  const known = names.filter((name) => name === 'name' || PERSON.test(name) || RECORD.test(name));
  const isRoster =
    known.length > 1
      ? person >= 0 || names.includes('name')
      : person >= 0 && below.every((row) => PERSONAL.test(textAt(row, person) || '0'));
  if (isRoster) throw new Refusal(because('roster'), header.line);
}
