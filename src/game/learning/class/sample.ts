import { createRandom, hashText, pick } from '../../../engine/core/random.ts';
import type { SetWork } from '../../../formats/class/assignment.ts';
import type { ClassReport, Pupil } from '../../../formats/class/class.ts';
import { CHILDREN, GUESSER, withMistake, type Child } from '../simulated/children.ts';
import { lessons, type Course } from '../simulated/lessons.ts';
import { DAY_MS } from './clocks.ts';
import { addToRecord, EMPTY_RECORD, EMPTY_REPORT, reportOf } from './record.ts';
import { ROOMS, type Room } from './sample-rooms.ts';

const A_LESSON = 24;
/** What each lesson of the term is on. Both classes are in the middle of the last. */
const TERM = [
  ['times-facts'],
  ['times-facts', 'division-facts'],
  ['times-facts', 'missing-factor'],
  ['factors', 'multiples', 'primes'],
  ['digit-value', 'ten-times'],
  ['compare-numbers', 'rounding'],
  ['column-addition', 'column-subtraction'],
  ['times-as-many', 'comparison-stories'],
  ['short-multiplication', 'long-multiplication'],
  ['multi-step-stories', 'remainder-stories'],
  ['times-facts', 'long-division'],
  ['area', 'perimeter'],
  ['fraction-of-whole', 'fractions-on-line'],
  ['equivalent-fractions', 'compare-fractions'],
  ['add-fractions', 'fraction-stories'],
  ['compare-decimals'],
];
/** By lesson, the standard that was assigned for it. */
const ASSIGNED: Record<number, string> = { 14: '4.NF.B.3', 15: '4.NF.C.7' };

/** A Tuesday in September 2026. Lessons are on Tuesdays and Thursdays. */
const FIRST_DAY = 20_704;
const dayOf = (lesson: number): number => FIRST_DAY + Math.floor(lesson / 2) * 7 + (lesson % 2) * 2;
const timeOf = (lesson: number): number => (dayOf(lesson) + 0.65) * DAY_MS;
const LAST = TERM.length - 1;
const lessonAt = (count: number): number => Math.floor(count / A_LESSON);

const STUCK_RUN = 6;
const LESSONS_MISSED = 4;
/** Most classes are mostly in the middle. */
const MIX: (keyof typeof CHILDREN)[] = [
  ...(['average', 'average', 'average', 'average', 'ahead', 'two years behind'] as const),
  ...(['learns as she goes', 'learns as she goes', 'learns as she goes'] as const),
];

const course: Course = (count) => ({
  skills: TERM[lessonAt(count)] ?? [],
  ceilings: {},
  review: !ASSIGNED[lessonAt(count)],
  today: dayOf(lessonAt(count)),
});

const workId = (room: Room, lesson: number): string => `${room.id}-work-${lesson}`;

function childOf(room: Room, name: string, seed: number, problems: number): Child {
  const child = Object.entries(room.planted)
    .filter(([, names]) => names.includes(name))
    .reduce((so, [mistake]) => withMistake(so, mistake), CHILDREN[pick(createRandom(seed), MIX)](seed));
  const lost = room.stuck.includes(name) ? problems - STUCK_RUN : problems;
  return {
    answer: (problem, count, random) => (count < lost ? child : GUESSER).answer(problem, count, random),
  };
}

function pupilOf(room: Room, name: string, place: number): Pupil {
  const id = `${room.id}-${place + 1}`;
  if (name === room.newcomer) return { id, name, heard: null, answered: null, report: EMPTY_REPORT };

  const seed = hashText(`${room.id} ${name}`);
  const lastLesson = name === room.absent ? LAST - LESSONS_MISSED : LAST;
  const problems = lastLesson * A_LESSON + Math.min(A_LESSON, 14 + (seed % 18));
  let [record, count] = [EMPTY_RECORD, 0];
  for (const { attempt } of lessons(childOf(room, name, seed, problems), course, seed, problems)) {
    const lesson = lessonAt(count++);
    record = addToRecord(
      record,
      ASSIGNED[lesson] ? { ...attempt, assignment: workId(room, lesson) } : attempt,
    );
  }
  const heard = Math.round(timeOf(lastLesson)) - (seed % 150) * 1000;
  return { id, name, heard, answered: heard, report: reportOf(record) };
}

function workOf(room: Room): SetWork[] {
  return Object.entries(ASSIGNED)
    .map(([lesson, standard]) => ({
      assignment: {
        id: workId(room, Number(lesson)),
        title: '',
        work: { kind: 'standards' as const, standards: [standard] },
        problems: A_LESSON,
        timers: false,
        hidesGames: true,
      },
      pupils: null,
      set: Math.round(timeOf(Number(lesson))) - 3_600_000,
      closed: Number(lesson) < LAST,
    }))
    .reverse();
}

/** Plays a term of simulated children through the real chooser and fold. It takes seconds, so the result is kept as content. */
function sampleClass(room: Room): ClassReport {
  return {
    id: room.id,
    name: room.name,
    now: Math.round(timeOf(LAST)),
    pupils: room.names.map((name, place) => pupilOf(room, name, place)),
    assignments: workOf(room),
  };
}

export function sampleClasses(): ClassReport[] {
  return ROOMS.map(sampleClass);
}
