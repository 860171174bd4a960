import { topicOfCategory } from './values.ts';

/** The lines of one GIFT question. Its escapes are masked, so that every sign left in it is syntax. */
export interface Block {
  line: number;
  text: string;
  topic: string | null;
  /** The comments above it, which hold its tags. */
  comments: string;
  /** Its braces were left open. */
  open: boolean;
}

const ESCAPED = '~=#{}:\\n';
/** Noncharacters, which Unicode sets aside for a program's own use. */
const FIRST_MASK = 0xfdd0;

function mask(text: string): string {
  if (!text.includes('\\')) return text;
  // Beside TeX that was typed with no escapes, `\neq` is not a line break.
  const escapes = /(^|[^\\])\\[([]|\$\$/.test(text)
    ? /\\([~=#{}:\\]|n(?!(?:eq?|u|abla|otin|[lg]eq|eg)\b))/g
    : /\\([~=#{}:\\n])/g;
  return text.replace(escapes, (_, sign: string) => String.fromCharCode(FIRST_MASK + ESCAPED.indexOf(sign)));
}

export function unmask(text: string): string {
  return text.replace(/[\ufdd0-\ufdd7]/g, (masked) => {
    const sign = ESCAPED.charAt(masked.charCodeAt(0) - FIRST_MASK);
    return sign === 'n' ? '\n' : sign;
  });
}

/** How the inside of a question's braces begins, unlike that of a set or of TeX's braces. */
export const ANSWERS_BEGIN = /^\s*([=~#]|(T|F|TRUE|FALSE|[Tt]rue|[Ff]alse)\s*(#|$)|$)/;
const ENDS_WITH_ANSWERS = /(^[^{]*|\{\s*((?:[=~#]|(?:T|F|TRUE|FALSE)\s*#)[^{]*|(?:T|F|TRUE|FALSE)\s*|))\}$/i;
const HOLDS_ANSWERS = /\{\s*(?:[=~#][^{}]+|(?:T|F|TRUE|FALSE)\s*(?:#[^{}]*)?)\}/;

/** Whether a line is a question by itself, even if a word is missing from its middle or a comment follows it. */
function isWholeQuestion(line: string): boolean {
  const found = HOLDS_ANSWERS.exec(line);
  return found !== null && /^\s*(\/\/|$)|[.?!]$/.test(line.slice(found.index + found[0].length));
}

const CATEGORY = /^\$CATEGORY:/i;

function depthAfter(line: string, before: number): number {
  if (!line.includes('{') && !line.includes('}')) return before;
  let depth = before;
  for (const [brace] of line.matchAll(/[{}]/g)) depth = Math.max(0, depth + (brace === '{' ? 1 : -1));
  return depth;
}

/**
 * Cuts a file into questions. Blank lines are only a guide, as real files lack them or have them inside braces.
 * It gives each as it is found, so that a reader can stop at its limit.
 */
export function* blocksOf(text: string): Generator<Block> {
  const lines = text.split('\n');
  let topic: string | null = null;
  let comments = '';
  let held: string[] = [];
  let [first, depth, hasBraces, afterBlank, afterAnswers] = [0, 0, false, false, false];

  function take(): Block {
    const block = { line: first, text: held.join('\n').trim(), topic, comments, open: depth > 0 };
    [held, comments, depth, hasBraces] = [[], '', 0, false];
    return block;
  }

  let pending = '';
  for (const [index, whole] of lines.entries()) {
    const masked = mask(whole);
    const line = masked.trim();
    if (line === '') afterBlank = true;
    else if (line.startsWith('//')) pending += line;
    if (line === '' || line.startsWith('//')) continue;

    const continuesAnswers = /^[=~#}]/.test(line);
    const onlyTitle = held.length === 1 && /^::.*::(\[\w+\])?$/.test(held[0]?.trim() ?? '');
    const awaited = !hasBraces && (onlyTitle || /^\{[^}]*(\}$|$)/.test(line));
    const opensNext =
      afterAnswers &&
      (ENDS_WITH_ANSWERS.test(line) ||
        isWholeQuestion(line) ||
        /\{$/.test(line) ||
        lines[index + 1]?.trim().startsWith('{'));
    const begins =
      depth > 0
        ? (afterBlank || isWholeQuestion(line)) && !continuesAnswers
        : (afterBlank && !awaited) || opensNext;
    if (held.length > 0 && (begins || line.startsWith('::') || CATEGORY.test(line))) yield take();
    afterBlank = false;

    if (CATEGORY.test(line)) {
      topic = topicOfCategory(whole.trim().replace(CATEGORY, ''));
      continue;
    }
    if (held.length === 0) first = index + 1;
    comments += pending;
    pending = '';
    held.push(masked);
    hasBraces ||= line.includes('{');
    depth = depthAfter(line, depth);
    afterAnswers = depth === 0 && hasBraces && (ENDS_WITH_ANSWERS.test(line) || isWholeQuestion(line));
  }
  if (held.length > 0) yield take();
}
