import { DIRECTIONS, opposite } from '../../../engine/core/grid.ts';
import type { Level } from '../../level.ts';
import { type LevelReading, Problems, refusal } from '../problems.ts';
import { canFinish, explore } from '../proof.ts';
import type { Line } from '../sections.ts';
import { idFrom, MAX_NAME, topTier, usualGoal, type Vocabulary } from '../settings.ts';
import { type Cell, type OriginalFile, parseOriginal } from './cells.ts';
import { BIG_KEY, counterpartsOf } from './counterparts.ts';
import { planRooms } from './rooms.ts';

/** Some of the original's levels have no enemies. Here every level has maths in it. */
const LEAST_GOAL = 10;

const withDoor = (cells: Cell[], flag: string): Cell[] =>
  cells.filter(({ doors }) => [...doors.values()].includes(flag));

function levelOf(file: OriginalFile, vocabulary: Vocabulary, problems: Problems): Level | null {
  const [entrance, second] = withDoor(file.cells, 'e');
  const exits = withDoor(file.cells, 'x');
  if (!entrance) problems.add(file.sizeLine, 'original-no-entrance');
  if (entrance && second) problems.add(second.line, 'second-start', { first: String(entrance.line) });
  if (!exits[0]) problems.add(file.sizeLine, 'original-no-exit');
  if (!entrance || second || !exits[0]) return null;

  const ours = counterpartsOf(file.theme, vocabulary);
  const plan = planRooms(file.cells, ours);
  const whole = plan.finish();
  const { reached } = explore({ rooms: whole.rooms, start: whole.idOf(entrance) });
  const exit = exits.find((cell) => reached.has(whole.idOf(cell))) ?? exits[0];
  plan.keep((room) => reached.has(whole.idOf(room)));
  if (!plan.roomAt(exit)) {
    problems.add(exit.line, 'original-exit-cut-off');
    return null;
  }

  const { rooms, idOf } = plan.finish();
  const enemies = plan.rooms.flatMap((room) => room.enemies);
  const inward = DIRECTIONS.filter((side) => entrance.doors.get(opposite(side)) === 'e');
  const ways = plan.roomAt(entrance)?.ways ?? {};
  const id = idFrom(file.id.replace(/\.(?:txt|fhmap)$/i, '').slice(0, MAX_NAME));
  const level: Level = {
    id,
    name: [...file.name].slice(0, MAX_NAME).join('') || id,
    theme: ours.theme,
    skills: ours.skills,
    tier: topTier(ours.skills, vocabulary),
    goal: Math.max(LEAST_GOAL, usualGoal(enemies, vocabulary)),
    wanderers: ours.ordinary,
    rooms,
    start: idOf(entrance),
    facing: [...inward, ...DIRECTIONS].find((side) => ways[side]?.kind === 'door') ?? DIRECTIONS[0],
    exit: { room: idOf(exit), kind: file.last ? 'fortune' : 'teleporter', lock: BIG_KEY },
  };
  if (canFinish(level)) return level;
  problems.add(exit.line, 'original-no-big-key');
  return null;
}

/**
 * Reads a level of the original game. Its files cannot be expected to keep our rules, so one is usable whenever
 * it can be finished: rooms that cannot be reached and doors that lead nowhere are left out.
 */
export function readOriginal(lines: Line[], sizeAt: number, vocabulary: Vocabulary): LevelReading {
  const problems = new Problems();
  const file = parseOriginal(lines, sizeAt, problems);
  const rooms = file.cells.length;
  const level = problems.count === 0 ? levelOf(file, vocabulary, problems) : null;
  return level ? { level, problems: [], rooms, solvable: true } : refusal(problems, rooms);
}
