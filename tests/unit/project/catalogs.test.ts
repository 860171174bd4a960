import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parseTemplate } from '../../../src/text/template.ts';
import { messageFiles, readMessageFile } from '../../../tools/messages.ts';

const TRANSLATIONS = readdirSync('content/messages').filter((language) => language !== 'en');
const FILES = messageFiles('en');

/** A translation may be this many times as long as the English, and a few letters more: short words vary most. */
const LONGEST = { times: 1.6, more: 14 };
/** Lists of the answers that count, and of the forms of a word, are never shown. */
const NEVER_SHOWN = /^party\.also\.|^glossary\.everyday$|\.forms$/;

function* walk(pieces) {
  for (const piece of pieces) {
    if (typeof piece === 'string') continue;
    yield piece;
    for (const branch of piece.branches?.values() ?? []) yield* walk(branch);
  }
}

const piecesOf = (key, source) => [...walk(parseTemplate(key, source))];
const namesOf = (pieces) => new Set(pieces.map(({ name }) => name));
const shown = (pieces) => namesOf(pieces.filter(({ kind }) => kind === 'placeholder'));

/** The words of a message's longest reading, with one sign for each value. */
function longest(pieces) {
  return pieces
    .map((piece) => {
      if (typeof piece === 'string') return piece;
      if (!piece.branches) return '#';
      return [...piece.branches.values()].map(longest).sort((a, b) => b.length - a.length)[0];
    })
    .join('');
}

describe.each(TRANSLATIONS)('%s', (language) => {
  const files = messageFiles(language);

  it('has the same files as English', () => {
    expect(files).toEqual(FILES);
  });

  it('uses every companion', () => {
    const entries = files.flatMap((file) => Object.entries(readMessageFile(language, file)));
    const asked = new Set(
      entries
        .flatMap(([key, source]) => piecesOf(key, source))
        .map(({ kind, form }) => (kind === 'gender' ? kind : form)),
    );
    const companions = entries.map(([key]) => key).filter((key) => key.includes('#'));
    expect(companions.filter((key) => !asked.has(key.split('#')[1]))).toEqual([]);
  });

  describe.each(FILES)('%s', (file) => {
    const english = readMessageFile('en', file);
    const translated = () => readMessageFile(language, file);
    /** The messages that are `faulty`, which is given each one's key, translation and English. */
    const those = (faulty) =>
      Object.entries(translated())
        .filter(([key, source]) => key in english && faulty(key, source, english[key]))
        .map(([key, source]) => `${key}: ${source}`);

    it('has the keys of the English, and companions only of those', () => {
      const keys = Object.keys(translated());
      const own = new Set(keys.map((key) => key.split('#')[0]));
      expect(Object.keys(english).filter((key) => !keys.includes(key))).toEqual([]);
      expect([...own].filter((key) => !(key in english))).toEqual([]);
    });

    it('gives each gender as a letter', () => {
      const genders = Object.entries(translated()).filter(([key]) => key.endsWith('#gender'));
      expect(genders.filter(([key, source]) => !/^[fmn]$/.test(longest(parseTemplate(key, source))))).toEqual(
        [],
      );
    });

    it('shows every value that the English shows', () => {
      const lacks = (key, source, original) => {
        const own = shown(piecesOf(key, source));
        return [...shown(piecesOf(key, original))].some((name) => !own.has(name));
      };
      expect(those(lacks)).toEqual([]);
    });

    // A choice by gender falls back on "other", so it alone may name a value that the English has no use for.
    it('shows and counts no value that the English does not have', () => {
      const strangers = Object.entries(translated()).filter(([key, source]) => {
        const known = namesOf(piecesOf(key, english[key.split('#')[0]] ?? ''));
        return piecesOf(key, source).some(({ kind, name }) => kind !== 'gender' && !known.has(name));
      });
      expect(strangers).toEqual([]);
    });

    it('leaves no sentence in English', () => {
      const isSentence = (text) => /\b(the|and|you|your|is|are|of|to|with|how|what)\b/i.test(text);
      const same = (key, source, original) =>
        source === original && isSentence(longest(parseTemplate(key, source)));
      expect(those(same)).toEqual([]);
    });

    it('is nowhere far longer than the English', () => {
      const length = (key, source) => longest(parseTemplate(key, source)).length;
      const tooLong = (key, source, original) =>
        !NEVER_SHOWN.test(key) && length(key, source) > length(key, original) * LONGEST.times + LONGEST.more;
      expect(those(tooLong)).toEqual([]);
    });
  });
});
