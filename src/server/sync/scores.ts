import { MAZE_SAVE } from '../../formats/maze-save.ts';
import { checkpointsIn, type Slots } from '../../formats/player-file.ts';
import { QUIZ_SAVE } from '../../formats/quiz-save.ts';

/** What a save puts on a leaderboard: a daily maze's best, or the quiz's rooms cleared. */
export type Score = { day: number; level: number; ticks: number } | { rooms: number };

/** It is kept beside the save, so that showing a leaderboard opens none. */
export function scoresIn(game: string, slots: Slots): Score[] {
  if (game === 'maze') return checkpointsIn(MAZE_SAVE, slots).flatMap(({ daily }) => daily ?? []);
  const saves = game === 'quiz' ? checkpointsIn(QUIZ_SAVE, slots) : [];
  return saves.flatMap(({ roomsCleared: rooms }) => (rooms > 0 ? { rooms } : []));
}
