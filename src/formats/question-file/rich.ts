import type { Message } from '../../text/message.ts';
import type { Picture } from './pictures.ts';

export interface Piece {
  kind: 'words' | 'code' | 'block' | 'tex';
  text: string;
}

/** A text from a format that can hold more than words. */
export interface Rich {
  pieces: Piece[];
  pictures: Picture[];
  /** Why it cannot be shown whole. */
  lack: Message | null;
}

/** The pictures that came with a text, in base64 and by name. */
export type Files = ReadonlyMap<string, string>;

export function typed(text: string): Rich {
  return { pieces: [{ kind: 'words', text: text.trim() }], pictures: [], lack: null };
}

/** Moodle's marks for TeX. A formula holds no opening mark, so that one left open costs no second pass. */
const TEX = /\$\$([^$]+)\$\$|\\\(((?:[^\\]|\\[^()]){1,10000})\\\)|\\\[((?:[^\\]|\\[^[\]]){1,10000})\\\]/g;

/** Cuts `text` at each match, which `pieceOf` turns into a piece. `wordsOf` takes what lies between. */
export function cutAt(
  text: string,
  pattern: RegExp,
  pieceOf: (match: RegExpMatchArray) => Piece,
  wordsOf: (words: string) => Piece[],
): Piece[] {
  const parts: Piece[][] = [];
  let from = 0;
  for (const match of text.matchAll(pattern)) {
    parts.push(wordsOf(text.slice(from, match.index)), [pieceOf(match)]);
    from = match.index + match[0].length;
  }
  return [...parts, wordsOf(text.slice(from))].flat();
}

export function withTex(text: string): Piece[] {
  return cutAt(
    text,
    TEX,
    ([, display, inline, bracketed]) => ({
      kind: 'tex',
      text: (display ?? inline ?? bracketed ?? '').trim(),
    }),
    (words) => (words ? [{ kind: 'words', text: words }] : []),
  );
}

/** Markup has no way to write a backtick, so a question that holds one is kept as plain text. */
export function needsMarkup(texts: Rich[]): boolean {
  const pieces = texts.flatMap((rich) => rich.pieces);
  const clashes = ({ kind, text }: Piece): boolean => text.includes(kind === 'block' ? '```' : '`');
  return pieces.some(({ kind }) => kind !== 'words') && !pieces.some(clashes);
}

function written({ kind, text }: Piece, markup: boolean): string {
  if (kind === 'block') return markup ? `\n\`\`\`\n${text}\n\`\`\`\n` : `\n${text}\n`;
  if (!markup) return text;
  if (kind === 'words') return text.replace(/\$/g, '\\$');
  return kind === 'code' ? `\`${text}\`` : `$${text}$`;
}

export function textOf({ pieces }: Rich, markup: boolean): string {
  const texts = pieces.map((piece, i) => {
    if (piece.kind !== 'words') return written(piece, markup);
    // A block stands on lines of its own already.
    const after = pieces[i - 1]?.kind === 'block' ? piece.text.trimStart() : piece.text;
    return written({ ...piece, text: pieces[i + 1]?.kind === 'block' ? after.trimEnd() : after }, markup);
  });
  return texts.join('').trim();
}
