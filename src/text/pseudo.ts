import type { Catalog } from './message.ts';
import { parseTemplate, type Piece } from './template.ts';

/** The extra length, as a percentage. */
const GROWTH = 40;
/** A value is taken to be this long when the growth of the message around it is worked out. */
const PLACEHOLDER_LENGTH = 3;

const PLAIN = 'aeiouycnAEIOUYCN';
const ACCENTED = 'áéîöüýçñÅÉÎÖÜÝÇÑ';
const PADDING = 'éñ';
const WORD = /\p{L}+/gu;

/** A stand-in for a wordy language: it shows which layouts break, and which words missed the catalogue. */
export function pseudoCatalog(catalog: Catalog): Catalog {
  return Object.fromEntries(
    Object.entries(catalog).map(([key, source]) => [
      key,
      key.endsWith('#gender') ? source : stretch(parseTemplate(key, source)),
    ]),
  );
}

/** Each branch of a plural grows by itself, so the message is long enough whichever is chosen. */
function stretch(pieces: Piece[], inherited = 0): string {
  const length = pieces.reduce((sum, piece) => sum + ownLength(piece), inherited);
  let lettersLeft = pieces.reduce((sum, piece) => sum + countLetters(piece), 0);
  let extraLeft = Math.ceil((length * GROWTH) / 100);
  // With no words of its own to grow, a message hands its length on to its plurals.
  const handedOn = lettersLeft === 0 ? length : 0;

  const grow = (word: string): string => {
    const extra = Math.ceil((extraLeft * word.length) / lettersLeft);
    extraLeft -= extra;
    lettersLeft -= word.length;
    return accent(word).padEnd(word.length + extra, PADDING);
  };

  return pieces
    .map((piece) => {
      if (typeof piece === 'string') return piece.replace(WORD, grow);
      if (piece.kind === 'placeholder')
        return piece.form ? `{${piece.name}#${piece.form}}` : `{${piece.name}}`;
      const branches = [...piece.branches].map(([name, branch]) => `${name} {${stretch(branch, handedOn)}}`);
      return `{${piece.name}, ${piece.kind}, ${branches.join(' ')}}`;
    })
    .join('');
}

function ownLength(piece: Piece): number {
  if (typeof piece === 'string') return piece.length;
  return piece.kind === 'placeholder' ? PLACEHOLDER_LENGTH : 0;
}

function countLetters(piece: Piece): number {
  return typeof piece === 'string' ? (piece.match(WORD) ?? []).join('').length : 0;
}

function accent(word: string): string {
  return [...word].map((letter) => ACCENTED[PLAIN.indexOf(letter)] ?? letter).join('');
}
