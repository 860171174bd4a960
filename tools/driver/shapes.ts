import type { Direction } from '../../src/engine/core/grid.ts';
import { questContent, type Standing } from './seed.ts';
import type { Tab } from './tab.ts';
import { type Cell, MOST_PIECES, type Placing, tilings } from './tilings.ts';

/** What the page shows of a geometry attack or a door puzzle. */
export interface ShapesSight {
  task: string;
  /** The shapes on the pad's keys, and the keys' labels. */
  shapes: Cell[][];
  labels: string[];
  figure: Cell[];
  outline: Cell[];
  pieces: Cell[][];
  mirror: { across: string; line: number } | null;
  pivot: Cell | null;
  /** How many pieces a puzzle allows, or 0 in an attack. */
  most: number;
}

const MOST_HOPS = 6;

/** A place in the quest from which a step ahead meets a sealed door. Any key that it needs is in hand. */
export function beforeSeal(): Standing & { level: string; room: string } {
  for (const level of questContent().levels) {
    for (const [room, { passages }] of Object.entries(level.rooms)) {
      const [facing, door] = Object.entries(passages).find(([, { sealed }]) => sealed) ?? [];
      if (!door || room === level.exit.room) continue;
      const progress = { facing: facing as Direction, cleared: [room], keys: door.lock ? [door.lock] : [] };
      return { level: level.id, room, progress };
    }
  }
  throw new Error('No level has a sealed door.');
}

export function lookAtShapes({ page }: Tab): Promise<ShapesSight> {
  return page.evaluate(() => {
    const all = (selector: string): HTMLElement[] => [
      ...document.querySelectorAll<HTMLElement>(`main ${selector}`),
    ];
    const blocks = (selector: string): Cell[][] =>
      all(selector).map(({ dataset: { squares = '' } }) =>
        squares.split(' ').map((name): Cell => [name.charCodeAt(0) - 65, Number(name[1]) - 1]),
      );
    const [mirror, pivot] = [all('.mirror-line')[0]?.dataset, all('.pivot')[0]?.dataset];
    return {
      task: all('.task')[0]?.textContent ?? '',
      shapes: blocks('.shape-key .block'),
      labels: all('.shape-key').map((key) => key.ariaLabel ?? ''),
      figure: blocks('.block-figure').flat(),
      outline: blocks('.block-hollow').flat(),
      pieces: blocks('.shape-grid .block-piece'),
      mirror: mirror ? { across: mirror.across ?? '', line: Number(mirror.line) } : null,
      pivot: pivot ? ([Number(pivot.x), Number(pivot.y)] as Cell) : null,
      most: all('.allowance > span').length,
    };
  });
}

/** Finds the slide whose words these are. */
function slideIn({ say }: Tab, task: string): Cell {
  for (let x = -MOST_HOPS; x <= MOST_HOPS; x++) {
    for (let y = -MOST_HOPS; y <= MOST_HOPS; y++) {
      const way = [x < 0 && 'left', x > 0 && 'right', y < 0 && 'up', y > 0 && 'down']
        .filter(Boolean)
        .join('-');
      if (way && say(`shapes.slide.${way}`, { across: Math.abs(x), down: Math.abs(y) }) === task)
        return [x, y];
    }
  }
  throw new Error(`"${task}" is no slide.`);
}

/** The cells to cover, worked out from the page alone. */
export function targetOf(tab: Tab, { task, figure, outline, mirror, pivot }: ShapesSight): Cell[] {
  if (outline.length > 0) return outline;
  if (mirror) {
    const over = (place: number): number => 2 * mirror.line - 1 - place;
    return figure.map(([x, y]) => (mirror.across === 'columns' ? [over(x), y] : [x, over(y)]));
  }
  if (pivot) {
    const ways = ['clockwise', 'half', 'counterclockwise'];
    const turns = ways.slice(0, ways.findIndex((way) => tab.say(`shapes.turn.${way}`) === task) + 1);
    const [a, b] = pivot;
    return turns.reduce((cells) => cells.map(([x, y]): Cell => [a + b - 1 - y, b - a + x]), figure);
  }
  const [across, down] = slideIn(tab, task);
  return figure.map(([x, y]) => [x + across, y + down]);
}

/** Adds a shape, moves it to its place and sets it down, with whichever hands the tab is using. */
async function layShape(tab: Tab, { shape, corner }: Placing): Promise<void> {
  await tab.hands.choose((await lookAtShapes(tab)).labels[shape] ?? '');
  const cells = (await lookAtShapes(tab)).pieces.pop() ?? [];
  const across = corner[0] - Math.min(...cells.map(([x]) => x));
  const down = corner[1] - Math.min(...cells.map(([, y]) => y));
  const steps = [
    ...Array<'left' | 'right'>(Math.abs(across)).fill(across < 0 ? 'left' : 'right'),
    ...Array<'up' | 'down'>(Math.abs(down)).fill(down < 0 ? 'up' : 'down'),
  ];
  // A finger has no D-pad, and uses the arrows on the wrist.
  const steers = (await tab.page.locator('main .workbench:focus').count()) > 0;
  for (const step of steps) await (steers ? tab.hands.press(step) : tab.choose(`shapes.move.${step}`));
  if (steers) await tab.hands.press('check');
}

/**
 * Plays the geometry attack or door puzzle that is on the screen, from its worked example if it has one, as far as
 * Finish. A wrong answer is one square of the right one.
 */
export async function playShapes(tab: Tab, how: 'right' | 'wrong' = 'right'): Promise<void> {
  while (await tab.page.locator('main.move-example').count()) await tab.hands.press('check');
  while ((await lookAtShapes(tab)).pieces.length > 0) await tab.choose('answering.undo');
  const sight = await lookAtShapes(tab);
  const target = targetOf(tab, sight);
  const found = [
    ...tilings(sight.shapes, how === 'right' ? target : target.slice(0, 1), sight.most || MOST_PIECES),
  ];
  const [shortest] = found.sort((a, b) => a.length - b.length);
  if (!shortest) throw new Error(`The shapes on the pad cannot do "${sight.task}".`);
  for (const placing of shortest) await layShape(tab, placing);
  await tab.choose('shapes.finish');
}
