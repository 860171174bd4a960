import { bare, MOST_COLUMNS, type Row, textAt } from '../sheet/cells.ts';

const MOST_TITLE_ROWS = 30;

const WHOSE = '(?:(?:student|pupil|child|learner|kid)(?:s| s)? ?)?(?:legal ?)?';
const FIRST = '(?:(?:first|given|christian|fore|f|1st) ?names?|first|given)';
const LAST = '(?:(?:last|family|sur|l) ?names?|last|family|last initial)';
const NAME = '(?:full ?|display ?|sortable ?)?names?';

/** A heading takes the first meaning that fits. */
const MEANINGS = {
  first: `${WHOSE}${FIRST}|name ?first|vornamen?|prenoms?|voornaam|for?navn|fornamn|etunimi|imie|jmeno|keresztnev|primer nombre|primeiro nome|nome proprio|имя|名`,
  last: `${WHOSE}${LAST}|name ?last|nachname|familienname|nom de famille|(primer |segundo )?apellidos?( [pm]aterno)?|sobrenome|apelido|cognome|achternaam|e[ft]ternavn|efternamn|sukunimi|nazwisko|prijmeni|vezeteknev|soyadı?|фамилия|姓`,
  reversed: `${WHOSE}(name )?${LAST} ${FIRST}|apellidos? (y )?nombres?|nom (et )?prenom|(nach)?name vorname|cognome (e )?nome`,
  full: `${WHOSE}(${NAME}|${FIRST} (and )?${LAST})|name of (student|pupil|child)|(student|pupil|learner|kid)s?|child(ren)?|nombres?( completo| del (alumno|estudiante)| y apellidos?)?|nom( complet| de l eleve)?|nome( completo)?|naam|navn|namn|nimi|alumn[oa]s?|estudiantes?|alunos?|eleves?|schuler(in)?|leerling|姓名|氏名|名前|이름`,
  suffix: '(name )?suffix',
  /** Of no use beside a full name, but all that some lists have. */
  nickname: 'nick ?name|preferred ?(first ?|given ?)?name|goes by',
  role: 'roles?|(user|enrollment) ?type',
  status: '(enrollment )?status',
  enabled: 'enabled ?user|enabled|active',
  email: '(.* )?e ?mail( .*)?|correo.*|courriel',
  other:
    '#|no|nr|num|(.* )?(id|ids|number|phone|grades?|score|mark|date|password|username|login|level|address|notes?)|' +
    '.*sourced ?ids?|user ?ids|user name|identifier|sms|dob|birth.*|gender|sex|race|ethnicity|age|section|class|' +
    'group|room|period|homeroom|school|middle.*|mi|(teacher|parent|guardian|contact|mother|father|class|school|course).*|' +
    '(iep|ell|frl|student|hispanic|home) .*',
};
export type Meaning = keyof typeof MEANINGS;

const PATTERNS = (Object.keys(MEANINGS) as Meaning[]).map((meaning) => ({
  meaning,
  pattern: new RegExp(`^(${MEANINGS[meaning]})$`),
}));

export function meaningOf(heading: string): Meaning | undefined {
  // Brackets usually hold advice, but in "Name (Last, First)" they hold the meaning.
  const readings = [bare(heading.replace(/[()]/g, ' ')), bare(heading)];
  return PATTERNS.find(({ pattern }) => readings.some((reading) => pattern.test(reading)))?.meaning;
}

export interface Header {
  row: Row;
  meanings: (Meaning | undefined)[];
  /** Higher for a row that is more surely the headings. */
  score: number;
}

export const NAMING: (Meaning | undefined)[] = ['first', 'last', 'reversed', 'full', 'nickname'];

function headerAt(row: Row): Header | null {
  const meanings = row.cells.slice(0, MOST_COLUMNS).map((_, at) => meaningOf(textAt(row, at)));
  const naming = new Set(meanings.filter((meaning) => NAMING.includes(meaning))).size;
  // Child is a family name too, and `student` is what a column of roles holds.
  const isLone = meanings.filter(Boolean).length === 1 && row.cells.filter(Boolean).length > 1;
  if (naming === 0 || (isLone && row.cells.some((cell) => /^(child|last|given)$|@/i.test(String(cell)))))
    return null;
  return {
    row,
    meanings,
    score: Math.min(naming, 2) * 2 + (meanings.filter(Boolean).length > naming ? 1 : 0),
  };
}

/** The row of headings. A title such as "Students" may stand above it, and it may be repeated further down. */
export function headerOf(rows: Row[]): Header | null {
  let best: Header | null = null;
  let place = 0;
  for (const [i, row] of rows.slice(0, MOST_TITLE_ROWS).entries()) {
    const header = headerAt(row);
    if (!header) continue;
    const isUnderTitle = best && i - place <= 3 && best.score === 2 && header.score >= 2;
    const isRepeat = best && best.row.cells.join() === row.cells.join();
    if (!best || (isUnderTitle && !isRepeat) || header.score > best.score + 1) [best, place] = [header, i];
  }
  return best;
}
