import { FloorPlan, idAt, stepFrom, type Way } from '../../floor-plan.ts';
import type { Loot } from '../../level.ts';
import { MAX_ROOMS } from '../problems.ts';
import type { Cell } from './cells.ts';
import { type Counterparts, KEY_CODES, SMALL_KEY } from './counterparts.ts';

/** Our shop opens anywhere, so a shop room holds money to spend in it. */
const SHOP_CENTS = 100;

const OPEN: Way = { kind: 'door', lock: null };
const SEALED: Way = { ...OPEN, sealed: true };

/** By flag. The original asked only for the puzzle at a `b`. Its entrance and exit lead to no room. */
const WAYS: Record<string, Way> = { u: OPEN, l: { ...OPEN, lock: SMALL_KEY }, p: SEALED, b: SEALED };

function lootOf(items: Cell['items'], cents: number, ours: Counterparts): Loot | null {
  const keys = [...new Set(items.flatMap(({ code }) => KEY_CODES[code] ?? []))];
  const loot = { cents, items: items.flatMap(({ code }) => ours.item(code)), keys };
  return cents + loot.items.length + keys.length > 0 ? loot : null;
}

/** A key is never put behind a secret, since the level may need it. */
const isStashed = ({ code, hidden }: Cell['items'][number]): boolean => hidden && !KEY_CODES[code];

/** One room for each cell, and for its hidden items a secret closet, where there is space beside it. */
export function planRooms(cells: Cell[], ours: Counterparts): FloorPlan {
  const plan = new FloorPlan();
  const puzzles = new Set(cells.filter(({ room }) => room === 'p').map(idAt));
  const placed = cells.map((cell) => ({ cell, room: plan.add(cell, cell.enemies.flatMap(ours.enemy)) }));
  for (const { cell, room } of placed) {
    for (const [side, flag] of cell.doors) {
      const way = WAYS[flag];
      const next = stepFrom(cell, side);
      if (way && plan.roomAt(next))
        room.ways[side] = puzzles.has(idAt(next)) ? { ...way, sealed: true } : way;
    }
  }

  let count = cells.length;
  for (const { cell, room } of placed) {
    const stash = lootOf(cell.items.filter(isStashed), 0, ours);
    const [side] = plan.freeSides(room);
    let shown = cell.items;
    if (stash && side && count++ < MAX_ROOMS) {
      plan.join(room, side, { kind: 'secret', lock: null }).chest = stash;
      shown = shown.filter((item) => !isStashed(item));
    }
    room.chest = lootOf(shown, cell.room === 's' || cell.room === 'm' ? SHOP_CENTS : 0, ours);
  }
  return plan;
}
