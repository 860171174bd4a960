import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Credit, writeCredits } from '../../src/formats/credits.ts';
import type { Product } from './bundled.ts';

const LEXEND = 'node_modules/@fontsource/lexend';
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;
/** Vite's file goes on to list what is in Vite itself, none of which is in ours. */
const NOT_OURS = '\n# Licenses of bundled dependencies';

const INTRODUCTION = `Fortune Hunter and what it is made from. \`npm run build\` writes this file from what the bundles hold.
The packages that npm installs beside the command are not bundled, and bring their own licences.`;

const DRAWINGS: Credit = {
  name: 'The Quick, Draw! dataset',
  note: 'CC BY 4.0. The two models of Doodle Party were trained on it.',
  text: `Published by Google and drawn by the players of Quick, Draw!: https://github.com/googlecreativelab/quickdraw-dataset

Licensed under Creative Commons Attribution 4.0 International, and offered with no warranty: https://creativecommons.org/licenses/by/4.0/

We trained on a sample, with repeats removed and the format changed. The game holds the models' weights and none of the drawings. Google does not endorse this project.`,
};

/** These fonts are not under KaTeX's own licence. The notice is the one inside each font file. */
const KATEX_FONTS = `Copyright (c) 2009-2010, Design Science, Inc. (www.mathjax.org)
Copyright (c) 2014-2018 Khan Academy (www.khanacademy.org),
with Reserved Font Names KaTeX_AMS, KaTeX_Caligraphic, KaTeX_Main, KaTeX_Math and KaTeX_Size1 to KaTeX_Size4.`;

function licenceIn(folder: string): string {
  const files = readdirSync(folder).filter((name) => LICENCE_FILE.test(name));
  if (files.length === 0) throw new Error(`${folder} has no licence file, so it cannot be credited.`);
  return files
    .sort()
    .map((name) => readFileSync(join(folder, name), 'utf8').split(NOT_OURS)[0])
    .join('\n\n')
    .replace(/[^\S\n]+$/gm, '')
    .trim();
}

function creditOf(folder: string, products: Set<Product>): Credit {
  const text = licenceIn(folder);
  const { name, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const where = [...products].sort().reverse().join(' and the ');
  return { name, note: `${license}. In the ${where}.`, text };
}

/** The text of CREDITS.md, for these packages. */
export function creditsFor(packages: Map<string, Set<Product>>): string {
  const lexend = licenceIn(LEXEND);
  const libraries = [...packages]
    .filter(([folder]) => folder !== LEXEND)
    .map(([folder, products]) => creditOf(folder, products))
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
  return writeCredits(INTRODUCTION, [
    DRAWINGS,
    { name: 'Lexend', note: 'OFL-1.1. The font of the game and of worksheets.', text: lexend },
    {
      name: 'The KaTeX fonts',
      note: 'OFL-1.1. The fonts of formulas in the quiz.',
      text: KATEX_FONTS + lexend.slice(lexend.indexOf('\n\n')),
    },
    ...libraries,
    { name: 'Fortune Hunter', note: 'MIT. All other code, art, sound and words.', text: licenceIn('.') },
  ]);
}
