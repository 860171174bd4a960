/** A message's text, parsed. A plain string is words to show as they are. */
export type Piece = string | Placeholder | Plural;

/** `{name}`, or `#` inside a plural, which stands for that plural's count. */
export interface Placeholder {
  kind: 'placeholder';
  name: string;
}

/** `{count, plural, one {...} other {...}}`. A branch is named by a plural category or by `=N`. */
export interface Plural {
  kind: 'plural';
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
const PLACEHOLDER = /\{\s*(\w+)\s*\}/y;
const PLURAL = /\{\s*(\w+)\s*,\s*plural\s*,/y;
const BRANCH = /\s*(zero|one|two|few|many|other|=\d+)\s*\{/y;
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
  const name = countName && take(reader, COUNT) ? countName : take(reader, PLACEHOLDER);
  if (name) return { kind: 'placeholder', name };
  const pluralName = take(reader, PLURAL);
  return pluralName ? readPlural(reader, pluralName) : null;
}

function readPlural(reader: Reader, name: string): Plural {
  const branches = new Map<string, Piece[]>();
  for (let branch = take(reader, BRANCH); branch; branch = take(reader, BRANCH)) {
    branches.set(branch, readPieces(reader, name));
    if (!take(reader, CLOSE)) fail(reader, 'a closing brace');
  }
  if (!branches.has('other')) fail(reader, 'an "other" branch');
  if (!take(reader, CLOSE)) fail(reader, 'a closing brace');
  return { kind: 'plural', name, branches };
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
