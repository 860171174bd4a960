import { executeServerCommand, setViewport } from '@web/test-runner-commands';
import { TOPICS } from '../../../src/game/maths/skills.ts';
import { createFormatter } from '../../../src/text/format.ts';
import { pseudoCatalog } from '../../../src/text/pseudo.ts';
import { art as studioArt } from '../engine/studio.ts';
import { createRig, fakePad } from '../input/rig.ts';
import { flush, openArena } from './arena.tsx';

const STYLES = [
  ...['base', 'widgets', 'language'].map((name) => `ui/styles/${name}`),
  ...['words', 'card', 'sheet', 'controls', 'lesson'].map((name) => `ui/problem/styles/${name}`),
  ...['hud', 'stage', 'wrist', 'map', 'upright'].map((name) => `quest/view/styles/${name}`),
];
const MESSAGES = [
  ...['shell', 'answering'],
  ...['battle', 'levels', 'names', 'play', 'reader', 'stats'].map((name) => `quest/${name}`),
  ...['core', 'glossary', 'reader', 'spoken', ...Object.keys(TOPICS)].map((name) => `maths/${name}`),
];

const read = async (path) => (await fetch(path)).text();

const sheets = await Promise.all(STYLES.map((name) => read(`/src/game/${name}.css`)));
document.head.appendChild(document.createElement('style')).textContent = sheets
  .join('\n')
  .replaceAll('@fontsource', '/node_modules/@fontsource');
await Promise.all([500, 700].map((weight) => document.fonts.load(`${weight} 16px Lexend`)));

async function catalogIn(language) {
  const files = await Promise.all(MESSAGES.map((name) => read(`/content/messages/${language}/${name}.json`)));
  return Object.assign({}, ...files.map((file) => JSON.parse(file)));
}
const catalog = await catalogIn('en');
export const spanish = createFormatter(await catalogIn('es'), 'es-419');
export const english = createFormatter(catalog, 'en');
export const pseudo = createFormatter(pseudoCatalog(catalog), 'en');

const setup = await executeServerCommand('in-node', { name: 'questSetup', args: [] });
/** Every sprite is a blank of the portrait's size, which is the only one that takes up room. */
const blank = { width: 32, height: 32, pixels: new Uint8Array(32 * 32) };
const art = {
  palette: studioArt.palette,
  has: () => true,
  still: () => blank,
  clip: () => ({ ticks: 1, loop: false, frames: [blank] }),
};
const look = { skin: 'brown', hair: 'braids', hairColor: 'black', outfit: 'teal' };

let open = null;
function close() {
  open?.close();
  open = null;
}
afterEach(close);

export const useScreen = (width, height) => before(() => setViewport({ width, height }));

/** An input on a stepped clock, with a pad plugged in and this device last used. */
export function holding(device) {
  const pad = fakePad();
  const rig = createRig({ pads: [pad] });
  if (device === 'pad') rig.pressButton(pad, 9);
  if (device === 'touch') {
    for (const type of ['pointerdown', 'pointerup'])
      document.body.dispatchEvent(new PointerEvent(type, { pointerType: 'touch', bubbles: true }));
    rig.wait(1000);
  }
  flush();
  return { ...rig, pad };
}

/** Puts a problem on the battle screen, in place of any before it. */
export function ask(problem, rig, choices = {}) {
  close();
  open = openArena(problem, { setup, art, look, text: english, input: rig.input, ...choices });
  return open;
}
