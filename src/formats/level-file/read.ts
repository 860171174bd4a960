import { type Direction, DIRECTIONS } from '../../engine/core/grid.ts';
import type { Level } from '../level.ts';
import { reportCutOff, reportShutLocks, reportWrongWays } from './dead-ends.ts';
import type { DrawnRoom } from './drawing.ts';
import { layOut } from './layout.ts';
import { readLegend } from './legend.ts';
import { readMap } from './map.ts';
import { findSize } from './original/cells.ts';
import { readOriginal } from './original/read.ts';
import { MAX_BYTES, Problems, refusal, type LevelProblem, type LevelReading } from './problems.ts';
import { canFinish } from './proof.ts';
import { linesOf, sortSections } from './sections.ts';
import { checkFormat, readSettings, type Vocabulary } from './settings.ts';

export type { LevelProblem, LevelReading, Vocabulary };

/** The start or the exit, of which a level has exactly one. */
function theOnly(rooms: DrawnRoom[], what: string, mapLine: number, problems: Problems): DrawnRoom | null {
  const [first, ...others] = rooms;
  if (!first) {
    problems.add(mapLine, `no-${what}`);
    return null;
  }
  for (const { line } of others) problems.add(line, `second-${what}`, { first: String(first.line) });
  return others.length === 0 ? first : null;
}

function leadsOut(room: DrawnRoom | undefined, direction: Direction): boolean {
  const mark = room?.ways[direction]?.mark;
  return mark !== undefined && mark.kind !== 'secret' && (mark.oneWay ?? direction) === direction;
}

/** Reads a level file in either format of docs/levels.md, and proves that the level can be finished. */
export function readLevel(text: string, vocabulary: Vocabulary): LevelReading {
  const problems = new Problems();
  if (text.length > MAX_BYTES || new TextEncoder().encode(text).length > MAX_BYTES) {
    problems.add(1, 'too-big');
    return refusal(problems);
  }

  const lines = linesOf(text);
  const sizeAt = findSize(lines);
  if (sizeAt >= 0) return readOriginal(lines, sizeAt, vocabulary);

  const sections = sortSections(lines, problems);
  const fatal = new Problems();
  if (!checkFormat(sections, fatal)) return refusal(fatal);
  const mapLine = sections.mapLine ?? 1;
  if (sections.map.length === 0) problems.add(mapLine, 'no-map');

  const legend = readLegend(sections.legend, vocabulary, problems);
  const { drawing, rooms, understood, joined } = readMap(sections.map, legend, problems);
  const drawn = drawing?.rooms ?? [];
  const starts = drawn.filter(({ mark }) => mark.start);
  const exits = drawn.filter(({ mark }) => mark.exit);
  const fromMap = {
    enemies: drawn.flatMap(({ mark }) => mark.enemies),
    facing: DIRECTIONS.find((direction) => leadsOut(starts[0], direction)) ?? DIRECTIONS[0],
  };
  const settings = readSettings(sections, fromMap, vocabulary, problems);
  if (!drawing || sections.map.length === 0) return refusal(problems, rooms);

  const start = theOnly(starts, 'start', mapLine, problems);
  const exit = theOnly(exits, 'exit', mapLine, problems);
  if (!start || !joined) return refusal(problems, rooms);
  const certain = understood && legend.keysCertain;
  reportCutOff(start, drawing, problems);
  const layout = layOut(start, drawing, problems);
  if (layout) reportWrongWays(drawing, layout, problems);
  if (layout && certain) reportShutLocks(drawing, layout, problems);
  if (!layout || !exit?.mark.exit) return refusal(problems, rooms);

  const { lock } = exit.mark;
  const level: Level = {
    ...settings,
    rooms: layout.rooms,
    start: layout.start,
    exit: { room: layout.idOf(exit), kind: exit.mark.exit, ...(lock && { lock }) },
  };
  return {
    level: problems.count === 0 ? level : null,
    problems: problems.list(),
    rooms,
    solvable: certain && canFinish(level),
  };
}
