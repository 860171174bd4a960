import { BINDABLE } from '../../src/formats/controls.ts';
import { readControls, routeTo } from '../../tools/driver/controls.ts';
import { PAD_BUTTONS } from '../../tools/driver/hands.ts';
import type { Tab } from '../../tools/driver/tab.ts';

/** A button, or a control to walk to and press, counted back from the last, where the ways out mostly are. */
type Move = 'x' | 'pause' | number;
/** For each screen that has been met, the moves that have been tried on it and where each led. */
type Chart = Map<string | null, Map<Move, string | null>>;

const MOST_MOVES = 300;
/** Controls that sound like a way out are tried first, which only shortens the search. */
const WAY_OUT = /quit|leave|exit|stop|\bend\b|yes|title/i;
/** Past its last control, a screen is given this many more presses of check, since it may have pages. */
const PAGES = 4;

/** A screen keeps its name while it asks a question, so the question counts too. */
async function placeOf(tab: Tab): Promise<string | null> {
  const screen = await tab.screen();
  const [heading] = await tab.page.locator('main h1:not(.for-reader)').allTextContents();
  return heading?.endsWith('?') ? `${screen}: ${heading}` : screen;
}

async function make(tab: Tab, move: Move): Promise<void> {
  // There every press binds a button, so each is given as it is asked for.
  if ((await tab.screen()) === 'options/pad') {
    for (const action of BINDABLE) await tab.hands.press(action);
    return;
  }
  // On a speller, x goes back only once it has erased what was spelled.
  const [field] = await tab.page.locator('input.name-field').all();
  if (move === 'x' && field)
    for (let left = [...(await field.inputValue())].length; left > 0; left--) await tab.hands.press('x');
  if (typeof move === 'string') return tab.hands.press(move);
  const controls = await readControls(tab.page);
  if (move < controls.length)
    for (const way of routeTo(controls, controls.length - 1 - move)) await tab.pad.tap(PAD_BUTTONS[way]);
  await tab.hands.press('check');
}

/** The first move on the way to each screen that is known to be in reach. */
function firstMoves(chart: Chart, from: string | null): Map<string | null, Move | null> {
  const ways = new Map<string | null, Move | null>([[from, null]]);
  for (const [screen, first] of ways)
    for (const [move, to] of chart.get(screen) ?? []) if (!ways.has(to)) ways.set(to, first ?? move);
  return ways;
}

/**
 * Looks for the title with a pad alone: it tries a new move on whichever screen
 * it has tried least, the newest first. Gives the screens that it was shut in among, which is none if it got out.
 */
export async function trapAt(tab: Tab): Promise<(string | null)[]> {
  const chart: Chart = new Map();
  const moves = new Map<string | null, Move[]>();
  let screen = await placeOf(tab);
  for (let count = 0; screen !== 'title'; count++) {
    if (!chart.has(screen)) {
      chart.set(screen, new Map());
      const labels = (await readControls(tab.page)).map(({ label }) => label).reverse();
      const likely = [...labels.keys()].filter((place) => WAY_OUT.test(labels[place]));
      moves.set(screen, ['x', ...likely, 'pause', ...Array(labels.length + PAGES).keys()]);
    }
    const ways = firstMoves(chart, screen);
    const untried = (at: string | null): Move | undefined =>
      moves.get(at)?.find((move) => !chart.get(at)?.has(move));
    const [goal] = [...chart]
      .reverse()
      .filter(([at]) => ways.has(at) && untried(at) !== undefined)
      .sort(([, some], [, others]) => some.size - others.size)
      .map(([at]) => at);
    const move = goal === undefined ? undefined : (ways.get(goal) ?? untried(screen));
    if (move === undefined || count === MOST_MOVES) return [...chart.keys()];
    await make(tab, move);
    const to = await placeOf(tab);
    chart.get(screen)?.set(move, to);
    screen = to;
  }
  return [];
}
