import { createRandom, hashText, pick } from '../../../engine/core/random.ts';
import type { Difficulty, Question } from '../../../formats/questions.ts';
import type { Ledger, Stage } from '../../../formats/quiz-save.ts';
import type { Dungeon } from './rooms.ts';

export const CHESTS = 3;
export const MOST_MISSES = 5;
/** Without difficulties there is no climb to fill ten rooms. */
const UNGRADED_ROOMS = 5;

/** Each band of rooms, from `first` up to the next band, and its chests' difficulties. */
const MATRIX: { first: number; chests: Difficulty[] }[] = [
  { first: 0, chests: ['easy', 'medium', 'hard'] },
  { first: 3, chests: ['medium', 'hard', 'very-hard'] },
  { first: 6, chests: ['hard', 'very-hard', 'expert'] },
];

function chestsOf(room: number): Difficulty[] {
  return MATRIX.filter(({ first }) => first <= room).pop()?.chests ?? [];
}

/** In percent. */
export function brightnessOf({ misses }: Pick<Ledger, 'misses'>): number {
  return Math.max(0, 100 - (100 / MOST_MISSES) * misses);
}

export function isDark({ misses }: Ledger): boolean {
  return misses >= MOST_MISSES;
}

/** A win stays a win, whatever is missed from an early slot afterwards. */
export function isLost(run: Ledger): boolean {
  return isDark(run) && !run.won;
}

export function missesAtWin({ atWin, misses }: Ledger): number {
  return atWin?.misses ?? misses;
}

export function isOnTopic(topics: readonly string[] | null, topic: string | null): boolean {
  return topics === null || topics.includes(topic ?? '');
}

/** A short dungeon skips rooms, so that it climbs through the whole matrix all the same. */
function stagesFor({ rooms }: Dungeon, questions: readonly Question[], length?: number): Stage[] {
  const graded = questions.some(({ difficulty }) => difficulty !== null);
  const most = graded || length ? rooms.length : UNGRADED_ROOMS;
  const filled = length ? Math.ceil(length / CHESTS) : Math.floor(questions.length / CHESTS);
  const count = Math.max(1, Math.min(most, filled));
  const picked = Array.from({ length: count }, (_, i) =>
    Math.floor((i * (rooms.length - 1)) / Math.max(1, count - 1)),
  );
  return rooms.flatMap(({ id }, i) => {
    const chests = chestsOf(i).map((difficulty) => (graded ? difficulty : null));
    const left = length ? length - CHESTS * picked.indexOf(i) : questions.length;
    return picked.includes(i) ? [{ room: id, chests: chests.slice(0, left) }] : [];
  });
}

function ledger(id: number, plan: Pick<Ledger, 'pack' | 'topics' | 'day' | 'stages'>): Ledger {
  return {
    id,
    ...plan,
    random: createRandom(id),
    waiting: {},
    results: [],
    misses: 0,
    won: false,
    boss: null,
  };
}

export function newRun(
  dungeon: Dungeon,
  questions: readonly Question[],
  { pack, topics }: Pick<Ledger, 'pack' | 'topics'>,
  seed: number,
): Ledger {
  const chosen = questions.filter(({ topic }) => isOnTopic(topics, topic));
  return ledger(seed, { pack, topics, day: null, stages: stagesFor(dungeon, chosen) });
}

/** A run with a chest for each answer that an assignment still needs, as far as the rooms and the questions go. */
export function assignedRun(
  dungeon: Dungeon,
  questions: readonly Question[],
  pack: string | null,
  answers: number,
  seed: number,
): Ledger {
  const length = Math.max(1, Math.min(answers, questions.length));
  return ledger(seed, { pack, topics: null, day: null, stages: stagesFor(dungeon, questions, length) });
}

/** One room from each band of the matrix. */
export function dailyRun({ rooms }: Dungeon, day: number): Ledger {
  const id = hashText(`daily ${day}`);
  const random = createRandom(id);
  const stages = MATRIX.map(({ first, chests }, band) => ({
    room: pick(random, rooms.slice(first, MATRIX[band + 1]?.first)).id,
    chests,
  }));
  return ledger(id, { pack: null, topics: null, day, stages });
}
