import type { Point } from '../../../engine/core/grid.ts';
import type { Attempt } from '../../../formats/answer.ts';
import type { BossTimer } from '../../../formats/player.ts';
import type { Question } from '../../../formats/questions.ts';
import type { Ledger, Place, Stage } from '../../../formats/quiz-save.ts';
import type { Asked, Verdict } from './asking.ts';
import type { Past } from './history.ts';
import { type Dungeon, type Room, roomNamed } from './rooms.ts';
import type { Hero } from './walking.ts';

/** A run carries its own generator, so that a reload deals nothing afresh. The rules' seed goes unused. */
export interface QuizSetup {
  dungeon: Dungeon;
  questions: readonly Question[];
  past: Past;
  run: Ledger;
  place: Place;
  day: number;
  bossTimer: BossTimer;
}

/** A chest of this room by its place, or the way out. */
export type Target = number | 'door';

export type Phase =
  | { kind: 'entering' | 'leaving' | 'fading'; began: number; ends: number }
  | { kind: 'exploring' | 'lost' | 'won' | 'boss' }
  /** `chest` is null for the boss, whose questions alone may have an end. */
  | { kind: 'asking'; chest: number | null; asked: Asked; began: number; ends: number | null }
  | { kind: 'explaining'; chest: number | null; asked: Asked; verdict: Verdict };

export interface QuizState extends QuizSetup {
  tick: number;
  phase: Phase;
  hero: Hero;
  /** Whether to use whatever is in reach at the end of the hero's route. */
  errand: boolean;
  /** The latest questions to come from the server. */
  served: readonly Question[];
}

export type QuizCommand =
  | { type: 'steer'; way: Point }
  /** Walks to a point of the room, and uses the chest or the door if that is what lies there. */
  | { type: 'go'; to: Point }
  /** Walks to the next closed chest, or out through the open door. */
  | { type: 'seek' }
  | { type: 'use' }
  | { type: 'answer'; reply: number }
  | { type: 'close' }
  | { type: 'continue' }
  | { type: 'fight' }
  | { type: 'timer'; bossTimer: BossTimer }
  | { type: 'serve'; questions: readonly Question[] };

export type QuizEvent =
  | { type: 'shown'; id: string }
  | { type: 'answered'; attempt: Attempt }
  /** Something has changed that a save must hold. */
  | { type: 'progress'; run: Ledger; place: Place }
  | { type: 'emptied'; chest: number }
  | { type: 'closed' | 'darkened' | 'unlocked' | 'locked' | 'left' | 'won' | 'lost' }
  | { type: 'boss-hit' | 'boss-struck' | 'boss-beaten' };

/** After the victory, the last one. */
export function stageOf({ run, place }: Pick<QuizState, 'run' | 'place'>): Stage {
  return run.stages[Math.min(place.stage, run.stages.length - 1)] as Stage;
}

export function roomOf(state: Pick<QuizState, 'dungeon' | 'run' | 'place'>): Room {
  return roomNamed(state.dungeon, stageOf(state).room);
}

export function closedChests(state: QuizState): number[] {
  return stageOf(state).chests.flatMap((_, chest) => (state.place.opened.includes(chest) ? [] : [chest]));
}

export function progressOf({ run, place }: QuizState): QuizEvent {
  return { type: 'progress', run, place };
}
