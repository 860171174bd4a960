import { MAZE_SAVE } from '../../formats/maze-save.ts';
import { SLOTS, type Slots } from '../../formats/player-file.ts';
import { QUIZ_SAVE } from '../../formats/quiz-save.ts';
import { readVersioned } from '../../formats/versioned.ts';

/** What a save puts on a leaderboard: a daily maze's best, or the quiz's rooms cleared. */
export type Score = { day: number; level: number; ticks: number } | { rooms: number };

/** It is kept beside the save, so that showing a leaderboard opens none. */
export function scoresIn(game: string, slots: Slots): Score[] {
  return SLOTS.flatMap((slot): Score[] => {
    const maze = game === 'maze' && readVersioned(MAZE_SAVE, slots[slot]);
    if (maze && maze.ok && maze.value.daily) return [maze.value.daily];
    const quiz = game === 'quiz' && readVersioned(QUIZ_SAVE, slots[slot]);
    return quiz && quiz.ok && quiz.value.roomsCleared > 0 ? [{ rooms: quiz.value.roomsCleared }] : [];
  });
}
