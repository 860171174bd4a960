import { type Direction, turned } from '../../../engine/core/grid.ts';
import { TICKS_PER_SECOND } from '../../../engine/core/rules.ts';
import type { Message } from '../../../text/message.ts';
import type { Sound } from '../../ui/services.ts';
import { beside, type Maze } from '../rules/maze.ts';
import type { MazeEvent, MazeView } from '../rules/state.ts';

export function emblemAt({ chests }: Maze, chest: number | undefined): string | undefined {
  return chests.find(({ cell }) => cell === chest)?.emblem;
}

export function bannerAt(maze: Maze, chest: number): Message {
  return { key: `maze.banner.${emblemAt(maze, chest)}` };
}

export function timeOf(ticks: number): Message {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  const params = { minutes: Math.floor(seconds / 60), seconds: String(seconds % 60).padStart(2, '0') };
  return { key: 'maze.time', params };
}

export function goalOf(maze: Maze, { level, hasKey }: MazeView): Message {
  return hasKey
    ? { key: 'maze.news.to-exit' }
    : { key: 'maze.news.goal', params: { level, chests: maze.chests.length } };
}

export function newsOf(event: MazeEvent, maze: Maze, view: MazeView): Message | null {
  switch (event.type) {
    case 'revealed':
      return { key: `maze.news.${event.find}`, params: { banner: bannerAt(maze, event.chest) } };
    case 'exit-locked':
      return { key: 'maze.news.locked' };
    case 'cleared':
      return { key: 'maze.news.cleared', params: { level: view.level } };
    case 'level-began':
      return goalOf(maze, view);
    default:
      return null;
  }
}

/** For a screen reader: what lies in the next cell ahead, and to each side. */
export function surroundings(maze: Maze, cell: number, facing: Direction): Message {
  const [ahead, left, right] = [0, -1, 1].map((quarters): Message => {
    const type = maze.cells[beside(maze, cell, turned(facing, quarters))] ?? 'wall';
    return { key: `maze.cell.${type}` };
  }) as [Message, Message, Message];
  return { key: 'maze.surroundings', params: { ahead, left, right } };
}

export function playCue(sound: Sound, event: MazeEvent): void {
  if (event.type === 'opened') sound.play('chest');
  else if (event.type === 'shut') sound.play('lid');
  else if (event.type === 'exit-locked') sound.play('locked');
  else if (event.type === 'cleared') sound.play('fanfare');
  else if (event.type === 'revealed') {
    sound.play(event.find === 'key' ? 'key' : event.find === 'again' ? 'defeat' : 'wrong-chest');
  }
}
