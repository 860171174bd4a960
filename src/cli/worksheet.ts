import boldFont from '@fontsource/lexend/files/lexend-latin-700-normal.woff2?inline';
import plainFont from '@fontsource/lexend/files/lexend-latin-500-normal.woff2?inline';
import { randomInt } from 'node:crypto';
import { Names } from '../formats/level-file/names.ts';
import { SKILLS } from '../game/maths/skills.ts';
import { findStandard, FRAMEWORKS, skillsOf, STANDARDS, suggestStandards } from '../game/maths/standards.ts';
import { plainProblem } from '../game/maths/worksheet/plain.ts';
import { worksheetMarkup, worksheetTitle } from '../game/maths/worksheet/sheet.ts';
import { WORKSHEET_CSS } from '../game/maths/worksheet/style.ts';
import {
  LARGEST_SEED,
  LEVELS,
  makeWorksheet,
  MOST_PROBLEMS,
  type Worksheet,
  type WorksheetRequest,
} from '../game/maths/worksheet/worksheet.ts';
import { createFormatter, type Formatter } from '../text/format.ts';
import { EVERY_LANGUAGE, type Language, LANGUAGES } from '../text/languages.ts';
import { toHtml } from '../text/markup.ts';
import type { Catalog } from '../text/message.ts';
import { Misuse } from './misuse.ts';
import { listed } from './words.ts';

export const USUAL_COUNT = 20;
/** A seed that is picked for the teacher is short enough to type again. */
const PICKED_SEEDS = 1_000_000;

const MESSAGES = import.meta.glob<Catalog>('../../content/messages/*/maths/*.json', {
  eager: true,
  import: 'default',
});

/** The options as they were typed. */
interface WorksheetOptions {
  standard?: string;
  skills: string[];
  count?: string;
  seed?: string;
  level?: string;
  language?: string;
  json: boolean;
}

function wholeNumber(option: string, typed: string, least: number, most: number): number {
  const value = /^\d+$/.test(typed) ? Number(typed) : NaN;
  if (value >= least && value <= most) return value;
  throw new Misuse(`The option --${option} takes a whole number from ${least} to ${most}, not "${typed}".`);
}

function languageNamed(typed: string): Language {
  const language = EVERY_LANGUAGE.find((known) => known === typed);
  if (language) return language;
  throw new Misuse(`There is no language "${typed}". The languages are ${listed(EVERY_LANGUAGE)}.`);
}

function formatterOf(language: Language): Formatter {
  const files = Object.entries(MESSAGES).filter(([path]) => path.includes(`/messages/${language}/`));
  return createFormatter(
    Object.assign({}, ...files.map(([, messages]) => messages)),
    LANGUAGES[language].locale,
  );
}

function standardNamed(typed: string, text: Formatter): string {
  const standard = findStandard(typed);
  if (standard) return standard.id;
  const near = suggestStandards(typed).map(({ id, title }) => `  ${id}: ${text.text(title)}`);
  const all = FRAMEWORKS.map((framework) => {
    const ids = STANDARDS.filter((known) => known.framework === framework).map(({ id }) => id);
    return `  ${text.text({ key: `framework.${framework}` })}: ${ids.join(', ')}`;
  });
  const advice =
    near.length > 0 ? ['Did you mean one of these?', ...near] : ['These are the standards:', ...all];
  throw new Misuse(`There is no worksheet for the standard "${typed}". ${advice.join('\n')}`);
}

function skillNamed(typed: string): string {
  const names = Names.of(Object.keys(SKILLS));
  const id = names.find(typed);
  if (id) return id;
  const near = names.find(names.misspelled(typed) ?? '');
  const advice = near
    ? `Did you mean "${near}"?`
    : `These are the skills: ${Object.keys(SKILLS).join(', ')}.`;
  throw new Misuse(`There is no skill "${typed}". ${advice}`);
}

function requestOf(options: WorksheetOptions, text: Formatter): WorksheetRequest {
  if (options.standard === undefined && options.skills.length === 0)
    throw new Misuse('Say what to practice, like "fortune-hunter worksheet --standard 4.NBT.B.5".');
  if (options.standard !== undefined && options.skills.length > 0)
    throw new Misuse('Give --standard or --skill, but not both.');
  const level = LEVELS.find((known) => known === (options.level ?? 'grade'));
  if (!level) throw new Misuse(`There is no level "${options.level}". The levels are ${listed(LEVELS)}.`);
  const standard = options.standard === undefined ? undefined : standardNamed(options.standard, text);
  return {
    standard,
    skills: standard ? skillsOf(standard).map(({ id }) => id) : [...new Set(options.skills.map(skillNamed))],
    count: options.count === undefined ? USUAL_COUNT : wholeNumber('count', options.count, 1, MOST_PROBLEMS),
    seed:
      options.seed === undefined
        ? randomInt(PICKED_SEEDS)
        : wholeNumber('seed', options.seed, 0, LARGEST_SEED),
    level,
  };
}

/** A page that needs no other file: its font and its figures are inside it. */
function page(sheet: Worksheet, text: Formatter, language: Language): string {
  const face = (weight: number, url: string): string =>
    `@font-face { font-family: Lexend; font-weight: ${weight}; src: url(${url}) format('woff2'); }`;
  return `<!doctype html>
<html lang="${LANGUAGES[language].locale}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${toHtml(text.text(worksheetTitle(sheet)))}</title>
<style>
${face(500, plainFont)}
${face(700, boldFont)}
body { margin: 0; }${WORKSHEET_CSS}</style>
</head>
<body>${toHtml(worksheetMarkup(sheet, text))}</body>
</html>`;
}

/** The sheet to print, and anything to tell the teacher apart from it. */
export function worksheet(options: WorksheetOptions): { output: string; notes: string[] } {
  const language = languageNamed(options.language ?? 'en');
  const text = formatterOf(language);
  const sheet = makeWorksheet(requestOf(options, formatterOf('en')), text);
  const { problems, count, seed } = sheet;
  const notes: string[] = [];
  if (problems.length < count)
    notes.push(
      `Only ${problems.length} different problems were found, so the sheet has that many and not ${count}.`,
    );
  if (!options.json) return { output: page(sheet, text, language), notes };
  if (options.seed === undefined) notes.push(`To get these problems again, add --seed ${seed}.`);
  return {
    output: JSON.stringify(
      problems.map((problem) => plainProblem(problem, text)),
      null,
      2,
    ),
    notes,
  };
}
