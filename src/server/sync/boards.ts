import type { Boards } from '../../formats/api/sync.ts';
import { shortName } from '../classes/names.ts';
import type { Queries } from '../database/tables.ts';
import { classOf } from './membership.ts';
import type { Score } from './scores.ts';

/** Of a list with the best first, each pupil's best. */
function bestOfEach<Entry extends { id: string }>(ranked: readonly Entry[]): Entry[] {
  return ranked.filter(({ id }, index) => ranked.findIndex((other) => other.id === id) === index);
}

/** They are empty unless the teacher has turned them on, and hold only the pupils who chose to appear. */
export async function boardsFor(queries: Queries, pupil: string, day: number): Promise<Boards> {
  const held = await classOf(queries, pupil);
  if (!held.leaderboards) return { maze: [], quiz: [] };
  const rows = await queries
    .selectFrom('pupils')
    .innerJoin('saves', 'saves.account', 'pupils.id')
    .select(['id', 'name', 'scores'])
    .where('class_id', '=', held.id)
    .where('listed', '=', 1)
    .orderBy('pupils.place')
    .execute();
  const entries = rows.flatMap(({ id, name, scores }) =>
    (JSON.parse(scores) as Score[]).map((score) => ({
      id,
      name: shortName(name),
      mine: id === pupil,
      ...score,
    })),
  );
  const maze = entries.flatMap((entry) => ('day' in entry && entry.day === day ? [entry] : []));
  const quiz = entries.flatMap((entry) => ('rooms' in entry ? [entry] : []));
  return {
    maze: bestOfEach(maze.sort((a, b) => b.level - a.level || a.ticks - b.ticks)),
    quiz: bestOfEach(quiz.sort((a, b) => b.rooms - a.rooms)),
  };
}
