import type { Update } from '../../src/engine/driver.ts';
import { tableRules } from '../../src/game/party/rules/table/table.ts';
import type { TableGame, TableView } from '../../src/game/party/rules/table/types.ts';
import { TERMS } from './party-words.ts';
import type { Tab } from './tab.ts';

type Corner = [x: number, y: number];

const MOST_SEEDS = 100_000;

/** Figures of one line, whose sides all run along one of a D-pad's eight directions. */
// prettier-ignore
const FIGURES: Record<string, Corner[]> = {
  house: [[180, 280], [180, 500], [420, 500], [420, 280], [300, 160], [180, 280], [420, 280]],
  square: [[150, 150], [450, 150], [450, 450], [150, 450], [150, 150]],
  envelope: [[120, 180], [120, 440], [480, 440], [480, 180], [120, 180], [300, 360], [480, 180]],
};

/** A seed with which a game's first word is one that this file can draw, and that figure. */
export function easyGame(): { seed: number; word: string; figure: Corner[] } {
  const easy = Object.entries(FIGURES).find(([id]) => TERMS.some((term) => term.id === id && term.asked));
  for (let seed = 1; easy && seed < MOST_SEEDS; seed++) {
    const { turn } = tableRules.start(
      { settings: { mode: 'draw', avatars: [0], rounds: 1, picks: true }, terms: TERMS },
      seed,
    );
    if (turn.word === easy[0]) return { seed, word: easy[0], figure: easy[1] };
  }
  throw new Error('Players are asked for none of the simple figures.');
}

export async function tableView(tab: Tab): Promise<TableView> {
  return (await tab.clock.overhear<Update<TableGame>>()).view;
}

declare const padSocket: { show(state: object): Promise<void> };

/** Draws one line with the D-pad. It steers from inside the page, watching the pencil, as a player would. */
export async function steer(tab: Tab, figure: Corner[]): Promise<void> {
  await tab.page.evaluate(
    async ({ corners, model }) => {
      for (const [i, [toX, toY]] of corners.entries()) {
        let signs: number[] | undefined;
        for (;;) {
          const place = document.querySelector('.easel .sketch-pencil')?.getAttribute('transform');
          // The robot has seen it, and the sheet is locked.
          if (!place) return padSocket.show({ ...model, down: [] });
          const [x = 0, y = 0] = place.slice('translate('.length).split(' ').map(parseFloat);
          const gaps = [toX - x, toY - y];
          signs ??= gaps.map((gap) => (Math.abs(gap) < 40 ? 0 : Math.sign(gap)));
          const [across = 0, down = 0] = signs.map((sign, axis) => (sign * (gaps[axis] ?? 0) > 6 ? sign : 0));
          const held = [...(across ? [across < 0 ? 14 : 15] : []), ...(down ? [down < 0 ? 12 : 13] : [])];
          await padSocket.show({ ...model, down: held });
          await new Promise(requestAnimationFrame);
          if (held.length === 0) break;
        }
        for (const down of i === 0 ? [[0], []] : []) await padSocket.show({ ...model, down });
      }
      return undefined;
    },
    { corners: figure, model: tab.pad.model },
  );
}
