import type { Message } from '../../text/message.ts';
import type { Draft, Findings } from './findings.ts';
import { because, excerptOf } from './problems.ts';
import { namesSeveral, truthOf } from './values.ts';

const OPTION = /^\(?([A-Za-z])[.)]\s*(.*)$/;
const ANSWER = /^(?:correct )?ans(?:wer)?(?:\s*:\s*|(?:\s*[=–-]\s*|\s+)(?=[A-Z]\.?$))(.*)$/i;
const EXPLANATION = /^(?:explanation|feedback)\s*:\s*(.*)$/i;
const NOTE = /^(points?|marks?|score|topic|category|difficulty|ref\w*|source|notes?|hint|rationale)\s*:/i;

interface Line {
  line: number;
  text: string;
}

interface Option {
  letter: string;
  text: string;
}

interface Item {
  stem: Line[];
  options: Option[];
  key?: string;
  explanation?: string;
}

/** Blank lines inside a question are kept as one. */
function joined(lines: Line[]): string {
  const gapBefore = (i: number): boolean => (lines[i]?.line ?? 0) - (lines[i - 1]?.line ?? Infinity) > 1;
  return lines
    .map(({ text }, i) => (gapBefore(i) ? `\n${text}` : text))
    .join('\n')
    .trim();
}

const letterAfter = (letter: string): string => String.fromCharCode(letter.charCodeAt(0) + 1);

/** Parts the options that share a line. "Susan B. Anthony" is left whole where there is a real option B. */
function spread(typed: Option[]): Option[] {
  if (typed[1]?.letter === 'B') return typed;
  return typed.flatMap(({ letter, text }) => {
    const options: Option[] = [];
    let last = { letter, text };
    for (let next = letterAfter(letter); next <= 'Z'; next = letterAfter(next)) {
      const label = new RegExp(`\\s\\(?${next}[.)]\\s`, 'i').exec(last.text);
      if (!label || typed.some((other) => other.letter === next)) break;
      options.push({ letter: last.letter, text: last.text.slice(0, label.index).trim() });
      last = { letter: next, text: last.text.slice(label.index + label[0].length).trim() };
    }
    return [...options, last];
  });
}

/** The key is a letter, an option's text, or both. Then the text must not be another option's. */
function placeOf(key: string, options: Option[]): number {
  const byText = (text: string): number => options.findIndex((option) => option.text === text);
  const [, label = '', mark, words = ''] = /^\(?([A-Z])([.)]?)(?:\s+(.*))?$/i.exec(key) ?? [];
  const place = options.findIndex(({ letter }) => letter === label.toUpperCase());
  if (place >= 0 && (!words || (mark && byText(words) < 0))) return place;
  if (byText(key) >= 0) return byText(key);
  return options[place]?.text === words ? place : -1;
}

function draftOf({ stem, options: typed, key, explanation }: Item): Draft | Message {
  if (key === undefined) return because('no-answer-line');
  if (key === '') return because('no-key');
  const truth = typed.length === 0 ? truthOf(key) : null;
  if (truth !== null) return { kind: 'true-false', prompt: joined(stem), answer: truth, explanation };
  const letters = typed.map(({ letter }) => letter);
  const twice = letters.find((letter, i) => letters.indexOf(letter) !== i);
  if (twice) return because('repeated-letter', { value: twice });
  if (namesSeveral(key)) return because('several-keys');
  const options = spread(typed);
  const texts = options.map(({ text }) => text);
  const answer = placeOf(key, options);
  if (answer < 0 && options.length > 0) return because('no-such-key', { value: excerptOf(key) });
  return { kind: 'choice', prompt: joined(stem), options: texts, answer, explanation };
}

const letterOf = (line: Line | undefined): string | undefined => OPTION.exec(line?.text.trim() ?? '')?.[1];

export function readAiken(source: string, findings: Findings): void {
  const lines = source
    .split('\n')
    .map((text, index) => ({ line: index + 1, text: text.trimEnd() }))
    .filter(({ text }) => text !== '');
  let item: Item | null = null;
  /** Lines that are a question if an option A follows, and the rest of an option if another does. */
  let loose: Line[] = [];

  const stray = ([first]: Line[]): void =>
    first && findings.remark({ line: first.line }, first.text, because('stray-text'));
  function finish(): void {
    if (item) findings.add({ line: item.stem[0]?.line ?? 1 }, joined(item.stem), draftOf(item));
    item = null;
  }

  for (const [i, line] of lines.entries()) {
    const text = line.text.trim();
    const [, label = '', optionText = ''] = OPTION.exec(text) ?? [];
    const letter = label.toUpperCase();
    const key = ANSWER.exec(text)?.[1];
    const explanation = EXPLANATION.exec(text)?.[1];
    const last = item?.key === undefined ? item?.options[item.options.length - 1] : undefined;
    const next = letterOf(lines[i + 1]);

    // "A. Lincoln was…" is a question if the real options follow, and so is a list in small letters.
    const isListed =
      label === 'a' && lines.slice(i + 1, i + 8).find((later) => !/[b-z]/.test(letterOf(later) ?? 'A'));
    if (letter === 'A' && loose.length > 0 && next !== label && !(isListed && letterOf(isListed) === 'A')) {
      // Above the first question there may be a heading.
      const isFirst = !item && findings.questions.length + findings.skipped === 0;
      const gaps = loose.map((one, at) => (one.line - (loose[at - 1]?.line ?? one.line) > 1 ? at : 0));
      if (isFirst)
        stray(
          loose.splice(
            0,
            gaps.reduce((a, b) => Math.max(a, b)),
          ),
        );
      // Lines that touch the question above, and not this one, are the rest of its explanation or a note on it.
      const [top] = loose;
      if (item && top && top.line - 1 === lines[i - loose.length - 1]?.line) {
        const touching = gaps.find(Boolean) ?? 0;
        if (item.explanation !== undefined && touching > 0)
          item.explanation += `\n${joined(loose.splice(0, touching))}`;
        else if (NOTE.test(top.text)) stray(loose.splice(0, touching));
      }
      finish();
      item = { stem: loose, options: [{ letter, text: optionText }] };
      loose = [];
    } else if (item && last && (key !== undefined || (letter > 'A' && next !== 'A'))) {
      if (loose.length > 0) last.text += `\n${joined(loose.splice(0))}`;
      if (key === undefined) item.options.push({ letter, text: optionText });
      else item.key = key;
    } else if (item && last && letter > 'A' && loose.length === 0)
      item.options.push({ letter, text: optionText });
    else if (item && explanation !== undefined && loose.length === 0) item.explanation = explanation;
    else if (key === undefined) loose.push(line);
    else {
      finish();
      const [first] = loose;
      if (first && !letterOf(first)) item = { stem: loose, options: [], key };
      else stray([...loose, line]);
      loose = [];
    }
  }
  finish();
  stray(loose);
}
