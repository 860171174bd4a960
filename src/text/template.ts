/** A message's text, parsed. A plain string is words to show as they are. */
export type Piece = string | Placeholder | Choice;

/** `{name}`, or `#` inside a plural, which stands for that plural's count. */
export interface Placeholder {
  kind: 'placeholder';
  name: string;
  /** `{name#form}` asks the message that is passed for its companion `KEY#form`, if it has one. */
  form?: string;
}

/**
 * `{count, plural, one {...} other {...}}`, whose branches are named by a plural category or by `=N`, or
 * `{thing, gender, f {...} other {...}}`, whose branches are named by the text of the companion `KEY#gender`.
 */
export interface Choice {
  kind: 'plural' | 'gender';
  name: string;
  branches: Map<string, Piece[]>;
}

interface Reader {
  key: string;
  source: string;
  position: number;
}

const WORDS = /[^{}]+/y;
const WORDS_IN_PLURAL = /[^{}#]+/y;
const COUNT = /#/y;
const PLACEHOLDER = /\{\s*(\w+(?:#[\w-]+)?)\s*\}/y;
const PLURAL = /\{\s*(\w+)\s*,\s*plural\s*,/y;
const GENDER = /\{\s*(\w+)\s*,\s*gender\s*,/y;
const BRANCHES = {
  plural: /\s*(zero|one|two|few|many|other|=\d+)\s*\{/y,
  gender: /\s*(f|m|n|other)\s*\{/y,
};
const CLOSE = /\s*\}/y;

/** Parses the text of the message `key`, and throws an error that names it if the text is malformed. */
export function parseTemplate(key: string, source: string): Piece[] {
  const reader = { key, source, position: 0 };
  const pieces = readPieces(reader, null);
  if (reader.position < source.length) fail(reader, 'a placeholder such as {name}');
  return pieces;
}

function readPieces(reader: Reader, countName: string | null): Piece[] {
  const pieces: Piece[] = [];
  for (let piece = readPiece(reader, countName); piece; piece = readPiece(reader, countName)) {
    pieces.push(piece);
  }
  return pieces;
}

function readPiece(reader: Reader, countName: string | null): Piece | null {
  const words = take(reader, countName ? WORDS_IN_PLURAL : WORDS);
  if (words) return words;
  const placeholder = countName && take(reader, COUNT) ? countName : take(reader, PLACEHOLDER);
  const [name, form] = placeholder?.split('#') ?? [];
  if (name) return { kind: 'placeholder', name, form };
  const counted = take(reader, PLURAL);
  if (counted) return readChoice(reader, 'plural', counted, counted);
  const gendered = take(reader, GENDER);
  return gendered ? readChoice(reader, 'gender', gendered, countName) : null;
}

function readChoice(reader: Reader, kind: Choice['kind'], name: string, countName: string | null): Choice {
  const branches = new Map<string, Piece[]>();
  for (let branch = take(reader, BRANCHES[kind]); branch; branch = take(reader, BRANCHES[kind])) {
    branches.set(branch, readPieces(reader, countName));
    if (!take(reader, CLOSE)) fail(reader, 'a closing brace');
  }
  if (!branches.has('other')) fail(reader, 'an "other" branch');
  if (!take(reader, CLOSE)) fail(reader, 'a closing brace');
  return { kind, name, branches };
}

/** Steps over `pattern` if it comes next, and gives its first group, or else all that it matched. */
function take(reader: Reader, pattern: RegExp): string | null {
  pattern.lastIndex = reader.position;
  const match = pattern.exec(reader.source);
  if (!match) return null;
  reader.position = pattern.lastIndex;
  return match[1] ?? match[0];
}

function fail(reader: Reader, wanted: string): never {
  throw new Error(`The message "${reader.key}" needs ${wanted} at character ${reader.position + 1}.`);
}
