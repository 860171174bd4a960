import type { TableSettings } from '../../rules/table/types.ts';

/** Scores compare only between games of one kind and length. */
function keyOf({ mode, picks, rounds }: TableSettings): string {
  const kind = mode === 'draw' ? 'draw' : picks ? 'pick' : 'type';
  return `fortune-hunter-doodle-best/${kind}/${rounds}`;
}

/** The most points that anyone playing alone has had on this device, or 0. */
export function bestScore(settings: TableSettings): number {
  try {
    const best = Number(localStorage.getItem(keyOf(settings)));
    return Number.isSafeInteger(best) && best > 0 ? best : 0;
  } catch {
    // A browser may forbid storage, and the game is as good without a record.
    return 0;
  }
}

export function keepScore(settings: TableSettings, points: number): void {
  try {
    if (points > bestScore(settings)) localStorage.setItem(keyOf(settings), String(points));
  } catch (error) {
    console.warn(error);
  }
}
