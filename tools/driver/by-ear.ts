import Fraction from 'fraction.js';
import { SIGN_KEYS } from './hands.ts';
import { slotsFor } from './moves.ts';
import type { ScreenReader } from './screen-reader.ts';
import { solve } from './solve.ts';
import { type Cell, MOST_PIECES, tilings } from './tilings.ts';

// A child who cannot see the quest. All that she knows of it is the English that a screen reader gives her.

const COMPASS = ['north', 'east', 'south', 'west'];
const TURNS = ['', 'Turn right:', 'Turn around:', 'Turn left:'];
const WORTH_USING = ['Open chest', 'Teleport!', 'Take it!'];
const MOST_STEPS = 600;

/** Types on the number pad, and gives the answer. */
export async function keyIn(reader: ScreenReader, answer: string): Promise<void> {
  for (const sign of answer) await (SIGN_KEYS[sign] ? reader.choose(SIGN_KEYS[sign]) : reader.press(sign));
  await reader.choose('pad.submit');
}

/** Presses on through a worked example or a cast. */
export async function listenThrough(reader: ScreenReader): Promise<void> {
  for (;;) {
    const { name = '' } = (await reader.focus()) ?? {};
    if (!['Next', 'My turn!', 'Zap!'].includes(name)) return;
    await reader.press(name);
  }
}

export async function divideByEar(reader: ScreenReader): Promise<void> {
  const [, total = NaN, groups = NaN] =
    /(\d+) ÷ (\d+)/.exec((await reader.names()).join(' '))?.map(Number) ?? [];
  const share = Math.floor(total / groups);
  await keyIn(reader, total % groups === 0 ? `${share}` : `${share} ${total % groups}`);
}

const PARTS = ['', '', 'hal', 'third', 'fourth', 'fifth', 'sixth', '', 'eighth', '', 'tenth', '', 'twelfth'];

/** Such as "1 and 3 fourths". */
function amountIn(words: string): Fraction {
  const [, wholes = '0', top, part] = /^(?:(\d+) and )?(\d+)(?: ([a-z]+))?/.exec(words) ?? [];
  const bottom = part ? PARTS.findIndex((stem) => stem && part.startsWith(stem)) : 1;
  if (!top || bottom < 0) throw new Error(`"${words}" is no amount.`);
  return new Fraction(Number(top), bottom).add(wholes);
}

export async function castByEar(reader: ScreenReader): Promise<void> {
  const names = await reader.names();
  const target = amountIn(/add up to (.*?)\./.exec(names.join(' '))?.[1] ?? '');
  const cards = names.filter((name) => /^Card \d:/.test(name));
  const amounts = cards.map((card) => amountIn(card.slice(8)));
  for (const slot of slotsFor(target, amounts)) await reader.press(cards[slot] ?? '');
  await reader.choose('card-attack.cast');
}

const cellsIn = (words = ''): Cell[] =>
  [...words.matchAll(/\b([A-Z])(\d+)\b/g)].map(([, x = '', y]) => [x.charCodeAt(0) - 65, Number(y) - 1]);

function cellsToCover(page: string): Cell[] {
  const after = (pattern: RegExp): string | undefined => pattern.exec(page)?.[1];
  const outline = cellsIn(after(/The outline covers (.*?)\./));
  if (outline.length > 0) return outline;
  const figure = cellsIn(after(/The shape covers (.*?)\./));
  const [column, row] = [after(/between columns ([A-Z])/), after(/between rows (\d+)/)];
  if (column) return figure.map(([x, y]) => [2 * (column.charCodeAt(0) - 64) - 1 - x, y]);
  if (row) return figure.map(([x, y]) => [x, 2 * Number(row) - 1 - y]);
  const [dot] = cellsIn(after(/top left corner of (.*?)\./));
  if (dot) {
    const [a, b] = dot;
    const quarters = /half turn/.test(page) ? 2 : /counterclockwise/.test(page) ? 3 : 1;
    const turned = (cells: Cell[]): Cell[] => cells.map(([x, y]) => [a + b - 1 - y, b - a + x]);
    return Array.from({ length: quarters }).reduce(turned, figure);
  }
  const hops = (way: string): number => Number(after(new RegExp(`(\\d+) (?:squares? )?${way}\\b`)) ?? 0);
  return figure.map(([x, y]) => [x + hops('right') - hops('left'), y + hops('down') - hops('up')]);
}

/** Plays a geometry attack or a door puzzle. */
export async function buildByEar(reader: ScreenReader): Promise<void> {
  const page = (await reader.names()).join(' ');
  const keys = (await reader.names('button')).filter((name) => name.startsWith('Add '));
  const basics = ['A1', 'A1 B1', 'A1 A2'];
  const shapes = keys.map((name, i) => cellsIn(basics[i] ?? name));
  const most = Number(/Shapes used: 0 of (\d+)/.exec(page)?.[1] ?? MOST_PIECES);
  const [plan] = [...tilings(shapes, cellsToCover(page), most)].sort((a, b) => a.length - b.length);
  if (!plan) throw new Error(`The shapes cannot do this: ${page}`);
  for (const { shape, corner } of plan) {
    await reader.press(keys[shape] ?? '');
    const laid = cellsIn(
      (await reader.heard()).reverse().find((line) => line.startsWith('Your shape is on')),
    );
    if (laid.length === 0) throw new Error('She was not told where her shape is.');
    const across = corner[0] - Math.min(...laid.map(([x]) => x));
    const down = corner[1] - Math.min(...laid.map(([, y]) => y));
    for (let i = 0; i < Math.abs(across); i++) await reader.press(across < 0 ? 'Move left' : 'Move right');
    for (let i = 0; i < Math.abs(down); i++) await reader.press(down < 0 ? 'Move up' : 'Move down');
  }
  await reader.choose('shapes.finish');
}

/** The first step toward the nearest place on the map that is worth going to and behind no lock that she cannot open. */
async function headingFromMap(reader: ScreenReader): Promise<string> {
  const keys = await reader.names('image');
  await reader.choose('hint.map', 'stats.map');
  const places = (await reader.names()).flatMap((line) => {
    const [, place, legs] = /^(.*): go (.*)\.$/.exec(line) ?? [];
    const steps = [...(legs ?? '').matchAll(/(\d+) ([a-z]+)/g)].map(([, count, way]) =>
      `${way} `.repeat(Number(count)),
    );
    return place ? { place, steps: steps.join('') } : [];
  });
  await reader.choose('stats.return');
  const shut = places.filter(({ place }) => /^Lock/.test(place) && !keys.some((key) => place.endsWith(key)));
  const open = places.filter(({ steps }) => !shut.some((lock) => steps.startsWith(lock.steps)));
  const goal =
    open.find(({ place }) => ['New room', 'Chest', 'Monster'].includes(place)) ??
    open.find(({ place }) => place === 'Way out');
  if (!goal) throw new Error(`The map leads nowhere: ${JSON.stringify(places)}`);
  return goal.steps.split(' ')[0] ?? '';
}

async function stepOn(reader: ScreenReader): Promise<void> {
  const heading = await headingFromMap(reader);
  await reader.heard();
  const facing = [...reader.transcript.join(' ').matchAll(/Facing ([a-z]+)/g)].pop()?.[1] ?? '';
  const turn = TURNS[(COMPASS.indexOf(heading) - COMPASS.indexOf(facing) + 4) % 4];
  if (turn) await reader.press(turn);
  await reader.press('Go ahead:');
}

/** Plays a level that asks only plain facts, until she is told that it is done. */
export async function playLevelByEar(reader: ScreenReader): Promise<void> {
  for (let step = 0; step < MOST_STEPS; step++) {
    if ((await reader.heard()).includes(reader.tab.say('done.title'))) return;
    const [buttons, [fact]] = [await reader.names('button'), await reader.names('textbox')];
    const wanted = [...WORTH_USING, 'Call a monster', reader.tab.say('leap.stay')].find((name) =>
      buttons.includes(name),
    );
    if (fact) await keyIn(reader, solve(fact.replace('what', '?')));
    else if (buttons.includes('Add a square')) await buildByEar(reader);
    else if (wanted) await reader.press(wanted);
    else if (buttons.some((name) => name.startsWith('Go ahead:'))) await stepOn(reader);
    else await reader.press((await reader.focus())?.name ?? 'the focus');
  }
  throw new Error(`${MOST_STEPS} steps did not finish the level.`);
}
