import type { Rules } from '../../../engine/core/rules.ts';
import { fits } from '../../../engine/core/tiles.ts';
import type { Difficulty } from '../../../formats/questions.ts';
import { deadline, type Fight, outcomeOf } from './boss.ts';
import { enterNextRoom, explore, inReach, walk } from './exploring.ts';
import { isLost, missesAtWin } from './plan.ts';
import { answer, ask, fadingFrom, moveOn } from './questioning.ts';
import { MARKS, placeOf, solidsOf } from './rooms.ts';
import {
  type Phase,
  progressOf,
  type QuizCommand,
  type QuizEvent,
  type QuizSetup,
  type QuizState,
  roomOf,
  stageOf,
  type Target,
} from './state.ts';
import { halt, type Hero, settle, standingAt } from './walking.ts';

export interface QuizView {
  phase: Phase;
  room: string;
  /** Counted from 0. */
  stage: number;
  stages: number;
  misses: number;
  hero: Pick<Hero, 'position' | 'facing' | 'stride'>;
  chests: { difficulty: Difficulty | null; opened: boolean }[];
  reach: Target | null;
  /** Set while the hero is in the boss's lair. */
  fight: Fight | null;
}

export interface Quiz {
  setup: QuizSetup;
  state: QuizState;
  command: QuizCommand;
  event: QuizEvent;
  view: QuizView;
}

function start(setup: QuizSetup): QuizState {
  // The state changes in place, and the set-up must stay as it was for a replay.
  const { run, place, past }: QuizSetup = JSON.parse(
    JSON.stringify({ run: setup.run, place: setup.place, past: setup.past }),
  );
  const room = roomOf(setup);
  const position =
    place.position && fits(solidsOf(room), place.position) ? place.position : placeOf(room, MARKS.entrance);
  const kind = isLost(run) ? 'lost' : place.stage >= run.stages.length ? 'won' : 'exploring';
  const phase: Phase = run.resultsDue ? fadingFrom(0) : { kind };
  return {
    ...setup,
    run,
    place,
    past,
    tick: 0,
    phase,
    hero: standingAt(position),
    errand: false,
    served: [],
  };
}

function obey(state: QuizState, command: QuizCommand): QuizEvent[] {
  const { phase, run, hero } = state;
  if (command.type === 'timer') {
    state.bossTimer = command.bossTimer;
    if (phase.kind === 'asking' && phase.chest === null)
      phase.ends = deadline(command.bossTimer, phase.began);
  } else if (command.type === 'serve') state.served = command.questions;
  else if (command.type === 'steer') {
    halt(hero);
    hero.steering = { x: Math.sign(command.way.x), y: Math.sign(command.way.y) };
  } else if (phase.kind === 'exploring') return explore(state, command);
  else if (phase.kind === 'asking') {
    if (command.type === 'answer') return answer(state, phase, command.reply);
    if (command.type !== 'close' || phase.chest === null) return [];
    state.phase = { kind: 'exploring' };
    return [{ type: 'closed' }];
  } else if (phase.kind === 'explaining' && command.type === 'continue') return moveOn(state, phase);
  else if (phase.kind === 'won' && command.type === 'fight') {
    if (!run.boss || outcomeOf(run.boss)) run.boss = { hits: 0, misses: 0 };
    state.phase = { kind: 'boss' };
    return [progressOf(state)];
  } else if (phase.kind === 'boss' && command.type === 'continue') {
    if (run.boss && !outcomeOf(run.boss)) return ask(state, null);
    state.phase = { kind: 'won' };
  }
  return [];
}

function endOf(phase: Phase): number | null {
  return 'ends' in phase ? phase.ends : null;
}

function timeUp(state: QuizState): QuizEvent[] {
  const { phase } = state;
  if (phase.kind === 'asking') return answer(state, phase, null);
  if (phase.kind === 'leaving') return enterNextRoom(state);
  state.phase = { kind: phase.kind === 'fading' ? 'lost' : 'exploring' };
  if (phase.kind !== 'fading') return [];
  state.run.resultsDue = false;
  return [{ type: 'lost' }, progressOf(state)];
}

function step(state: QuizState, commands: readonly QuizCommand[]): QuizEvent[] {
  const { stride } = state.hero;
  if (commands.length > 0 || (stride && stride.ends <= state.tick)) settle(state.hero, state.tick);
  const events = commands.flatMap((command) => obey(state, command));
  if (state.tick >= (endOf(state.phase) ?? Infinity)) events.push(...timeUp(state));
  if (state.phase.kind === 'exploring' && !state.hero.stride) events.push(...walk(state));
  return events;
}

function view(state: QuizState): QuizView {
  const { phase, run, place, hero } = state;
  const cleared = place.stage >= run.stages.length;
  const inLair = phase.kind === 'boss' || ('chest' in phase && phase.chest === null);
  return {
    phase,
    room: roomOf(state).id,
    stage: Math.min(place.stage, run.stages.length - 1),
    stages: run.stages.length,
    misses: cleared ? missesAtWin(run) : run.misses,
    hero: { position: hero.position, facing: hero.facing, stride: hero.stride },
    chests: stageOf(state).chests.map((difficulty, chest) => ({
      difficulty,
      opened: cleared || place.opened.includes(chest),
    })),
    reach: phase.kind === 'exploring' ? inReach(state) : null,
    fight: inLair ? run.boss : null,
  };
}

export const quizRules: Rules<Quiz> = {
  start,
  step,
  view,
  nextTick: ({ phase, hero }) => hero.stride?.ends ?? endOf(phase),
};
