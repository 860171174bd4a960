import type { Message } from '../../text/message.ts';
import { MOST_OPTIONS } from '../questions.ts';
import { tidy } from '../sheet/cells.ts';
import type { Draft, Findings } from './findings.ts';
import { ANSWERS_BEGIN, type Block, blocksOf, unmask } from './gift-blocks.ts';
import { draftOf, type MoodleAnswers, readText, type TextFormat } from './moodle.ts';
import { because, excerptOf } from './problems.ts';
import { type Rich, textOf, typed, withTex } from './rich.ts';
import { mayBeThousands, numberOf } from './values.ts';

const MARKER = /^\s*\[(html|moodle|markdown|plain)\]/;
const EMBEDS = /<(img|audio|video|source)\b[^<>]*\bsrc\s*=|@@PLUGINFILE@@/i;
const BLANK = '_____';
/** Far more marks than any question has. Reading each as an option would take minutes in a large file. */
const MOST_MARKS = 1000;

const formatOf = (text: string): TextFormat | undefined => MARKER.exec(text)?.[1] as TextFormat | undefined;

/** Text with no marker was typed by a person, whose brackets are not tags. */
function richOf(masked: string, inherited: TextFormat | undefined): Rich {
  const text = unmask(masked.replace(MARKER, '').trim());
  const format = formatOf(masked) ?? inherited ?? (EMBEDS.test(text) ? 'moodle' : undefined);
  return format ? readText(text, format) : { ...typed(''), pieces: withTex(text) };
}

interface Entry {
  text: string;
  weight: number;
  feedback: string;
}

const isByLine = (body: string): boolean => (body.match(/^[ \t]*[=~]/gm) ?? []).length > 1;

/** Whether an equals sign is spaced as in `x = 2` or `x=2`, and unlike the marks that begin the options. */
function holdsEquation(body: string): boolean {
  return !isByLine(body) && (/[^\s~]=\S/.test(body) || (/\S +=\s/.test(body) && /~\S/.test(body)));
}

/** Where each option has a line of its own, an equals sign within a line is part of the option. */
function entriesOf(body: string): Entry[] {
  const starts = isByLine(body)
    ? /(?:^[ \t]*|[ \t](?=~|=[^\s=])|(?=~))(~[ \t]?=(?!=|\s*$)|[=~])/gm
    : /(~=|[=~])/g;
  const [, ...parts] = body.split(starts);
  const entries: Entry[] = [];
  // Some writers end every option with the mark for feedback. Otherwise one with nothing after it is a sharp.
  const allMarked = parts.every((part, i) => i % 2 === 0 || part.includes('#'));
  for (let i = 0; i < parts.length; i += 2) {
    const part = parts[i + 1] ?? '';
    const isSharp = !allMarked && /^[^#]*\b[A-G]#\s*$/.test(part);
    const [text = '', ...feedback] = isSharp ? [part] : part.split('#');
    const percent = /^\s*%(-?\d+(?:[.,]\d+)?)%/.exec(text);
    const weight = numberOf(percent?.[1] ?? '') ?? (parts[i] === '~' ? 0 : 100);
    entries.push({ text: text.slice(percent?.[0].length), weight, feedback: feedback.join('#') });
  }
  return entries;
}

function spanOf(text: string): { answer: number; tolerance: number } | null {
  const isRange = text.includes('..');
  const [first, second = 0, extra] = text.split(isRange ? '..' : ':').map(numberOf);
  if (typeof first !== 'number' || second === null || extra !== undefined) return null;
  if (!isRange) return { answer: first, tolerance: Math.abs(second) };
  const digits = (value: number): number => Number(value.toPrecision(12));
  return { answer: tidy((first + second) / 2), tolerance: digits(Math.abs(second - first) / 2) };
}

function answersOf(body: string, rich: (text: string) => Rich): MoodleAnswers | Message {
  if (body === '') return because('essay');
  const count = body.match(/[=~]/g)?.length ?? 0;
  if (count > MOST_MARKS && body.includes('~')) return because('many-options', { count, most: MOST_OPTIONS });
  if (body.startsWith('#')) {
    const listed = body.slice(1).trim();
    const answers = [];
    for (const { text, weight, feedback } of entriesOf(/^[=~]/.test(listed) ? listed : `=${listed}`)) {
      if (weight <= 0) continue;
      const unclear = text.split(/\.\.|:/).find(mayBeThousands);
      if (unclear) return because('unclear-number', { value: unclear.trim() });
      const value = spanOf(text);
      if (!value) return because('bad-number', { value: excerptOf(unmask(text)) });
      answers.push({ value, weight, feedback: rich(feedback) });
    }
    return { kind: 'number', answers };
  }
  if (body.includes('~')) {
    const entries = entriesOf(/^[=~]/.test(body) ? body : `~${body}`);
    if (entries.filter(({ weight }) => weight === 100).length > 1 && holdsEquation(body))
      return because('equals-sign');
    const answers = entries.map(({ text, weight, feedback }) => ({
      value: rich(text),
      weight,
      feedback: rich(feedback),
    }));
    return { kind: 'choice', answers };
  }
  if (body.includes('=') && body.includes('->')) return because('matching');
  const [word = '', ifWrong = '', ifRight = ''] = body.split('#');
  if (!/^(T|F|TRUE|FALSE|[Tt]rue|[Ff]alse)$/.test(word.trim())) return because('short-answer');
  const truth = /^t/i.test(word);
  const answers = [
    { value: truth, weight: 100, feedback: rich(ifRight) },
    { value: !truth, weight: 0, feedback: rich(ifWrong) },
  ];
  return { kind: 'true-false', answers };
}

/** The outermost pairs of braces that hold answers. If none seems to, the last pair does. */
function gapsOf(text: string): [number, number][] {
  const pairs: [number, number][] = [];
  let [depth, from] = [0, 0];
  for (const { 0: brace, index } of text.matchAll(/[{}]/g)) {
    if (brace === '{' && depth++ === 0) from = index;
    else if (brace === '}' && depth > 0 && --depth === 0) pairs.push([from, index]);
  }
  const inside = ([open, close]: [number, number]): string => text.slice(open + 1, close);
  const gaps = pairs.filter((pair) => ANSWERS_BEGIN.test(inside(pair)) || inside(pair).includes('~'));
  return gaps.length > 0 ? gaps : pairs.slice(-1);
}

function withoutTitle(text: string): { title: string; rest: string } {
  const end = text.startsWith('::') ? text.indexOf('::', 2) : -1;
  return end < 0
    ? { title: '', rest: text }
    : { title: text.slice(2, end), rest: text.slice(end + 2).trim() };
}

function questionOf(
  block: Block,
  text: string,
  title: string,
  gap: [number, number],
): [Rich, Draft | Message] {
  const before = text.slice(0, gap[0]);
  const after = text.slice(gap[1] + 1).replace(/^\s*\/\/.*/, '');
  const endsAlready = /[.?!:]\s*$/.test(before) && !/[\p{L}\p{N}]/u.test(after);
  const hasBlank = after.replace(/<\/\w+>/g, '').trim() !== '' && !endsAlready;
  const stem = hasBlank ? before + BLANK + after : before;
  const format = formatOf(before);
  const rich = (part: string): Rich => richOf(part, format);
  const prompt = rich(stem.trim() || title);

  const [body = '', ...general] = text.slice(gap[0] + 1, gap[1]).split('####');
  const answers = answersOf(body.trim(), rich);
  if ('key' in answers) return [prompt, answers];
  const tags = [...block.comments.matchAll(/\[tag:([^[\]]*)\]/g)].map(([, tag = '']) => tag);
  const explanation = rich(general.join('####'));
  return [prompt, draftOf({ prompt, explanation, topic: block.topic, tags }, answers)];
}

export function readGift(source: string, findings: Findings): void {
  for (const block of blocksOf(source)) {
    const place = { line: block.line };
    const { title, rest } = withoutTitle(block.text);
    const [gap, ...others] = gapsOf(rest);
    if (block.open) findings.add(place, unmask(rest), because('open-brace'));
    else if (!gap) findings.remark(place, unmask(rest || title), because('no-braces'));
    else if (others.length > 0) findings.add(place, unmask(rest), because('gaps'));
    else {
      const [prompt, found] = questionOf(block, rest, title, gap);
      findings.add(place, textOf(prompt, false), found);
    }
  }
}
