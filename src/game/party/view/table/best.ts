import { type BestScores, bestScoresSchema, NO_SCORES } from '../../../../formats/party/best-scores.ts';
import type { TableSettings } from '../../rules/table/types.ts';

const KEY = 'fortune-hunter-doodle-best';

/** Scores compare only between games of one kind and length. */
function gameOf({ mode, picks, rounds }: TableSettings): string {
  return `${mode === 'draw' ? 'draw' : picks ? 'pick' : 'type'}/${rounds}`;
}

/** Null where the browser forbids storage, or holds something that this release cannot read. */
function read(): BestScores | null {
  try {
    const text = localStorage.getItem(KEY);
    return text === null ? NO_SCORES : bestScoresSchema.parse(JSON.parse(text));
  } catch {
    return null;
  }
}

/** The most points that anyone playing alone has had on this device, or 0. */
export function bestScore(settings: TableSettings): number {
  return read()?.scores[gameOf(settings)] ?? 0;
}

/** What cannot be read may be a later release's, so it is never written over. */
export function keepScore(settings: TableSettings, points: number): void {
  const kept = read();
  const game = gameOf(settings);
  if (!kept || points <= (kept.scores[game] ?? 0)) return;
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...kept, scores: { ...kept.scores, [game]: points } }));
  } catch (error) {
    console.warn(error);
  }
}
