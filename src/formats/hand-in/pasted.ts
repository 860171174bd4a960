import type { Result } from '../versioned.ts';
import { claimedLength, LONGEST_CODE, unseal, type CodeError } from './envelope.ts';

export const MOST_PASTED_CHARACTERS = 1_000_000;
export const MOST_PASTED_LINKS = 1000;
const LONGEST_HINT = 80;

/** A line of pasted text that has something on it. */
interface PastedLine {
  /** Counted from 1. */
  line: number;
  /** Null if the line has no link. */
  code: Result<string, CodeError> | null;
  /** The words beside the link, which may be a name. */
  hint: string;
}

/** A link's code, or a code alone. The shortest that there can be has over 40 characters. */
const START = /(#\/in\/)|(?:^|[^\w-])(?=[H-Z][\w-]{40})/;
const RUN = /[\w-]*/y;
/** What a mail program puts where it breaks a long line. */
const BREAK = /=?[ \t]*\n[> \t]*| /y;

export function linkTo(home: string, code: string): string {
  return `${home}#/in/${code}`;
}

/** A link that was passed through a redirector is escaped, sometimes twice. */
function unescaped(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/[\u00ad\u200b-\u200d\u2060\ufeff]/g, '')
    .replace(/%(?:25)*([2-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}

function matchAt(pattern: RegExp, text: string, at: number): string {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0] ?? '';
}

function nextStart(text: string, from: number, to: number): { index: number; isLink: boolean } | null {
  const found = START.exec(text.slice(from, to));
  return found && { index: from + found.index + found[0].length, isLink: found[1] !== undefined };
}

/** Pieces of a broken line are joined only if that makes a code whose checksum holds. */
function codeAt(text: string, start: number): { code: Result<string, CodeError>; end: number } {
  let joined = '';
  let end = start;
  for (let gap = ''; joined.length <= LONGEST_CODE; gap = matchAt(BREAK, text, end)) {
    const piece = matchAt(RUN, text, end + gap.length);
    if (piece === '' && (end > start || gap !== '' || matchAt(BREAK, text, end) === '')) break;
    joined += piece;
    end += gap.length + piece.length;
    if (joined.length >= 3 && joined.length >= claimedLength(joined)) break;
  }
  const whole = joined.slice(0, claimedLength(joined));
  const checked = unseal(whole);
  if (checked.ok) return { code: { ok: true, value: whole }, end };
  if (checked.error === 'newer') return { code: checked, end };
  const first = matchAt(RUN, text, start);
  const alone = unseal(first);
  return { code: alone.ok ? checked : alone, end: start + first.length };
}

/** The code in all that follows `#/in/` in an address, where a mail program may have added to it. */
export function readAddressed(part: string): Result<string, CodeError> {
  return codeAt(unescaped(part.replace(/%0[AD]/gi, '')), 0).code;
}

/** What is left of a row without its addresses, dates and numbers. */
function hintIn(row: string): string {
  const words = row
    .split(/[\s\p{Cc},;"|<>()[\]]+/u)
    .filter((word) => word.length <= LONGEST_HINT && /\p{L}/u.test(word))
    .filter((word) => !/[/:=].|^(?:[AP]\.?M\.?|GMT.*|UTC.*)$/u.test(word));
  return [...words.join(' ')].slice(0, LONGEST_HINT).join('');
}

/** Finds the links in a spreadsheet's rows, a CSV file or an email. */
export function readPasted(pasted: string): Result<PastedLine[], 'too-long' | 'too-many'> {
  if (pasted.length > MOST_PASTED_CHARACTERS) return { ok: false, error: 'too-long' };
  const text = unescaped(pasted);
  const lines: PastedLine[] = [];
  let links = 0;
  let line = 1;
  for (let at = 0; at < text.length; line++) {
    const endOfRow = (from: number): number => from + matchAt(/[^\n]*/y, text, from).length;
    const codes: Result<string, CodeError>[] = [];
    const first = line;
    let beside = '';
    let end = endOfRow(at);
    for (let start = nextStart(text, at, end); start; start = nextStart(text, at, end)) {
      const found = codeAt(text, start.index);
      // A long word that is no code is no link either, unless it is a code that has lost its end.
      if (start.isLink || found.code.ok || found.code.error !== 'damaged') codes.push(found.code);
      if (links + codes.length > MOST_PASTED_LINKS) return { ok: false, error: 'too-many' };
      beside += `${text.slice(at, start.index)} `;
      line += text.slice(start.index, found.end).split('\n').length - 1;
      at = found.end;
      if (at > end) end = endOfRow(at);
    }
    const hint = hintIn(beside + text.slice(at, end));
    const distinct = new Map(codes.map((code) => [code.ok ? code.value : code.error, code]));
    // With several children's links on one line, there is no telling whose name is whose.
    for (const code of distinct.values())
      lines.push({ line: first, code, hint: distinct.size === 1 ? hint : '' });
    if (codes.length === 0 && hint !== '') lines.push({ line: first, code: null, hint });
    links += codes.length;
    at = end + 1;
  }
  return { ok: true, value: lines };
}
