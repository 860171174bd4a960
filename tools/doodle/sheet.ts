// Draws a sheet of the artist's work: of the words that the game uses, or of those that are named.
import { mkdirSync, writeFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';
import vocabulary from '../../content/models/vocabulary.json' with { type: 'json' };
import { type Drawing, SHEET } from '../../src/formats/party/ink.ts';
import { shippedStudio } from './shipped.ts';

const [EACH, ACROSS, PIXELS] = [4, 5, 90];
const FILE = 'screenshots/artist.png';

const named = process.argv.slice(2);
const words = named.length > 0 ? named : vocabulary.filter(({ drawn }) => drawn).map(({ id }) => id);
const studio = shippedStudio();

function pathOf(drawing: Drawing): string {
  return drawing.map(({ points }) => `M${points.slice(0, 2).join(' ')}L${points.join(' ')}`).join('');
}

const cells = words.flatMap((word, index) => {
  const [left, top] = [(index % ACROSS) * (EACH + 0.5) * SHEET, Math.floor(index / ACROSS) * 1.25 * SHEET];
  const sketches = Array.from({ length: EACH }, (_, seed) => {
    const place = `translate(${left + seed * SHEET} ${top + 0.25 * SHEET})`;
    return `<path transform="${place}" d="${pathOf(studio.draw(word, seed))}" fill="none" stroke="#000"/>`;
  });
  return [`<text x="${left + 40}" y="${top + 140}" font-size="100" fill="#04a">${word}</text>`, ...sketches];
});
const [width, height] = [ACROSS * (EACH + 0.5) * SHEET, Math.ceil(words.length / ACROSS) * 1.25 * SHEET];
const pen = 'stroke-width="11" stroke-linecap="round" stroke-linejoin="round"';
const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" ${pen}>${cells.join('')}</svg>`;
const picture = new Resvg(svg, { background: '#fff', fitTo: { mode: 'zoom', value: PIXELS / SHEET } });
mkdirSync('screenshots', { recursive: true });
writeFileSync(FILE, picture.render().asPng());
console.log(FILE);
