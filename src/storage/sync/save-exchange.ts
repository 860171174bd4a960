import { SYNC } from '../../formats/api/sync.ts';
import type { SavedGame } from '../../formats/player-file.ts';
import { descendsFrom, type Lineage } from '../../formats/sync/lineage.ts';
import { isSameData } from '../same-data.ts';
import type { Link } from './link.ts';
import { putMark, readMarked, type SaveMark } from './save-marks.ts';

function changeMark(
  link: Link,
  game: SavedGame,
  change: (mark: SaveMark) => Partial<SaveMark>,
): ReturnType<typeof readMarked> {
  return link.write(async (tables) => {
    const marked = await readMarked(tables, link.player, game, link.enrollment.id);
    const mark = { ...marked.mark, ...change(marked.mark) };
    await putMark(tables, link.player, game, mark);
    return { ...marked, mark };
  });
}

function isAmong(held: Lineage[], lineage: Lineage): boolean {
  return Object.keys(lineage).length === 0 || held.some((other) => descendsFrom(other, lineage));
}

/** Sends a game's save if the server lacks it, and fetches any that is new here. `held` is what it has, if known. */
export async function exchangeSave(link: Link, game: SavedGame, held?: Lineage[]): Promise<void> {
  const params = { game };
  // The lineage is stored before it is sent, so that it never comes to stand for two different saves.
  const { slots, mark } = await changeMark(link, game, ({ lineage }) =>
    held ? { sent: isAmong(held, lineage) } : {},
  );
  const reply = mark.sent
    ? null
    : await link.offer(SYNC.sendSave, { params, body: { lineage: mark.lineage, slots } });
  if (reply) await changeMark(link, game, ({ lineage }) => ({ sent: isAmong(reply.held, lineage) }));

  const news = (reply?.held ?? held ?? []).filter((lineage) => !descendsFrom(mark.lineage, lineage));
  if (news.every((lineage) => mark.arrivals.some((arrival) => isSameData(arrival.lineage, lineage)))) return;
  const arrivals = await link.ask(SYNC.fetchSaves, { params });
  await changeMark(link, game, () => ({ arrivals }));
}
