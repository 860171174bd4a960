import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readCredits, writeCredits } from '../../../src/formats/credits.ts';
import { creditsFor } from '../../../tools/credits/credits.ts';

const committed = readFileSync('CREDITS.md', 'utf8');

it('the game can show every word of the credits', () => {
  const credits = readCredits(committed);
  const [, introduction] = committed.split('\n\n');
  expect(writeCredits(introduction, credits)).toBe(committed);
});

it('they cover the data, the fonts, and the libraries of the page, its workers and the command', () => {
  expect(readCredits(committed).map(({ name }) => name)).toEqual(
    expect.arrayContaining([
      ...['The Quick, Draw! dataset', 'Lexend', 'The KaTeX fonts'],
      ...['preact', 'read-excel-file', 'saxen', 'workbox-precaching', 'fastify-type-provider-zod'],
    ]),
  );
});

it('a package with no licence file stops the build', () => {
  expect(() => creditsFor(new Map([['tools', new Set(['game'])]]))).toThrow('tools has no licence file');
});
