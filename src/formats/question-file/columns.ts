import { bare, MOST_COLUMNS, type Row } from '../sheet/cells.ts';
import { because, excerptOf, Refusal } from './problems.ts';

/** Where each part of a question is, counting columns from 0. */
export interface Columns {
  prompt: number;
  key: number;
  /** Options that the key chooses among, by label. A label that has no column holds -1. */
  options: number[];
  /** Options that stand beside a key that is written out. */
  wrong: number[];
  /** Those whose headings mean nothing to us. */
  unknown: number[];
  /** All the options in one cell. */
  list?: number;
  topic?: number;
  difficulty?: number;
  explanation?: number;
  tolerance?: number;
  picture?: number;
  time?: number;
  /** How the headings say that the key is written. */
  keyStyle: 'place' | 'letter' | 'text' | null;
  /** The number that a key gives for the first option. */
  firstPlace: 0 | 1;
  /** Kahoot's and Blooket's sheets have a time limit. */
  maker: 'kahoot' | 'blooket' | null;
}

const LABEL = '(?:[a-j]|\\d{1,2})';
const OPTION =
  '(?:answer|ans|option|opt|choice|alternative|response|respuesta|opcion|antwort|reponse|resposta)';
const WRONG = '(?:wrong|incorrect|distractor|distracter|false|decoy|other)';
const RIGHT = '(?:correct|right|key|solution|correcta|correta|richtige?|losung|bonne)';
const STYLE = '(?: ?(?:s|#|no|number|index|position|letter|text))*';

/** A heading takes the first role that fits. */
const ROLES = Object.entries({
  unused: /^(question|q) ?(#|no|num|number|id|type|name|title|\d+)$/,
  picture: /^(question )?(image|picture|photo)( (link|url|file))?$/,
  wrong: new RegExp(`^(${WRONG}(?: ?${OPTION}s?)? ?${LABEL}|(?!false$|other$)${WRONG}(?: ?${OPTION}s?)?)$`),
  options: new RegExp(`^(${OPTION} ?(choice |option )?#? ?${LABEL}( text)?|[a-j]|[1-9])$`),
  key: new RegExp(`^(${RIGHT}( ?${OPTION})?|${OPTION} ${RIGHT})${STYLE}$`),
  answer: new RegExp(
    `^((answer|ans)${STYLE}|true (or )?false|t f|definition|back|meaning|respuesta|resposta|antwort|reponse)$`,
  ),
  prompt: /^((quiz )?questions?( ?(text|stem|prompt))?|prompt|stem|pregunta|pergunta|frage|вопрос)$/,
  weakPrompt: /^(q|term|front|word|problem|statement|text)$/,
  list: /^((answer )?(options|choices))$/,
  topic: /^(topic|category)$/,
  weakTopic: /^(subject|unit|chapter|theme|section)$/,
  difficulty: /^difficulty( level)?$/,
  weakDifficulty: /^level$/,
  explanation: /^(answer )?(explanation|feedback|rationale|why|reason)$/,
  tolerance: /^(tolerance|margin)$/,
  time: /^time limit/,
  weakTime: /^(time|timer|seconds)$/,
});

function keyStyleOf(heading: string): Columns['keyStyle'] {
  if (/letter/i.test(heading)) return 'letter';
  if (/text/i.test(heading)) return 'text';
  return /#|number|position|\bno\b/i.test(heading) ? 'place' : null;
}

/** Puts each option where its label says, so that the key C still means column C when there is no column B. */
function byLabel(options: number[], names: string[]): number[] {
  const places = options.map((column) => {
    const label = /(\d+|[a-j])( text)?$/.exec(names[column] ?? '')?.[1] ?? '0';
    return /\d/.test(label) ? Number(label) - 1 : label.charCodeAt(0) - 97;
  });
  if (places.includes(-1) || new Set(places).size < places.length) return options;
  return Array.from(
    { length: Math.max(-1, ...places) + 1 },
    (_, place) => options[places.indexOf(place)] ?? -1,
  );
}

/** What the row says about its columns, or null if it is not a row of headings. */
export function columnsOf({ line, cells }: Row): Columns | null {
  const headings = cells.slice(0, MOST_COLUMNS).map((cell) => (typeof cell === 'string' ? cell : ''));
  const names = headings.map(bare);
  const roles = names.map((name) =>
    name ? ROLES.find(([, pattern]) => pattern.test(name))?.[0] : undefined,
  );
  // Beside an answer, a solution is the working.
  const answers = roles.filter((role) => role === 'answer').length;
  if (answers === 1 && names.includes('solution')) roles[names.indexOf('solution')] = 'explanation';
  const having = (role: string): number[] =>
    roles.flatMap((found, column) => (found === role ? [column] : []));
  const first = (...wanted: string[]): number | undefined => wanted.flatMap(having)[0];

  const prompt = first('prompt', 'weakPrompt');
  if (prompt === undefined) return null;
  let options = having('options');
  let keys = having(roles.includes('key') ? 'key' : 'answer');
  // "Q" and "A" are a question and its answer.
  if (keys.length === 0 && options.length === 1) [keys, options] = [options, []];
  // Several columns may all be headed "Answer", beside the one that says which is right.
  else if (roles.includes('key') && options.length === 0 && having('answer').length > 1)
    options = having('answer');
  const [key] = keys;
  if (key === undefined) {
    if (options.length > 1) throw new Refusal(because('no-key-column'), line);
    return null;
  }
  // With no options, "Answer" beside "Correct" is a list of options down the rows, or a pupil's attempt.
  const isOpen = options.length === 0 && first('wrong', 'list') === undefined;
  if (isOpen && roles.includes('key')) keys = [...having('answer'), ...keys];
  for (const [one, other] of [having('prompt'), keys]) {
    if (
      one === undefined ||
      other === undefined ||
      keyStyleOf(names[one] ?? '') !== keyStyleOf(names[other] ?? '')
    )
      continue;
    const [first, second] = [excerptOf(headings[one] ?? ''), excerptOf(headings[other] ?? '')];
    throw new Refusal(because('two-columns', { first, second }), line);
  }

  const isTimed =
    roles.includes('time') && options.every((column) => /^answer \d$/.test(names[column] ?? ''));
  const maker =
    !isTimed || options.length === 0 ? null : names[prompt] === 'question text' ? 'blooket' : 'kahoot';
  return {
    prompt,
    key,
    options: byLabel(options, names),
    unknown: names.flatMap((_, column) => (roles[column] ? [] : [column])),
    wrong: having('wrong'),
    list: first('list'),
    topic: first('topic', 'weakTopic'),
    difficulty: first('difficulty', 'weakDifficulty'),
    explanation: first('explanation'),
    tolerance: first('tolerance'),
    picture: first('picture'),
    time: first('time', 'weakTime'),
    keyStyle: maker ? 'place' : keyStyleOf(headings[key] ?? ''),
    firstPlace: /\D0$/.test(names[options[0] ?? -1] ?? '') ? 0 : 1,
    maker,
  };
}
