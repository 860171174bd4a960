import type { Direction } from '../../../engine/core/grid.ts';
import type { Random } from '../../../engine/core/random.ts';
import type { Attempt } from '../../../formats/answer.ts';
import type { Key, Level, Loot, RoomId } from '../../../formats/level.ts';
import type { Creature, Item } from '../../../formats/quest-content.ts';
import type { Belongings, Progress, QuestSave } from '../../../formats/quest-save.ts';
import type { Message } from '../../../text/message.ts';
import type { Summary } from '../../learning/summary.ts';
import type { Problem } from '../../maths/problem.ts';

export interface QuestContent {
  dungeon: string;
  /** In the order of play. */
  levels: Level[];
  creatures: Record<string, Creature>;
  items: Record<string, Item>;
}

export interface QuestSetup {
  content: QuestContent;
  /** Where to go on from, or null for a new game. */
  save: QuestSave | null;
  learner: Summary;
  /** Says how typed numbers are read. */
  locale: string;
  /** The local date, in days since 1970. It says which skills are due for review. */
  today: number;
  /** For Practice, with `practiceContent`: the skills to fight on. `save` is then not read. */
  practice?: string[];
  /** The standard that those skills were picked for, if they were. */
  standard?: string;
}

export interface Practice {
  skills: string[];
  standard: string | null;
  /** Counts from 1. */
  round: number;
  /** Problems in this round so far, and how many were right. */
  asked: number;
  right: number;
  starsBefore: Record<string, number>;
}

export type Hero = QuestSave['hero'];

export interface Pose {
  room: RoomId;
  facing: Direction;
}

/** A problem that waits for its answer. It is still there if the player backs out to the menu. */
export interface Challenge {
  problem: Problem;
  /** The extra problem of a critical hit. Missing it costs nothing. */
  bonus: boolean;
  hinted: boolean;
  /** Ticks for which it has been on screen, before the present showing. */
  spent: number;
  /** Ticks allowed in all, or null with no timer. */
  limit: number | null;
}

export interface Battle {
  creature: string;
  health: number;
  /** Those who step up next. */
  waiting: string[];
  /** Won when the last of them falls. */
  coins: number;
  /** Whether the right answer that woke the exit was given in this battle. */
  exitWoke: boolean;
  challenge: Challenge | null;
  /** After a failed escape, the hero must face one problem before trying again. */
  cornered: boolean;
}

export type Outcome = { damage: number; blocked: boolean };

export interface Miss extends Outcome {
  problem: Problem;
  response: string;
  timedOut: boolean;
  /** The child asked to be shown the steps, and gave no answer. */
  shown: boolean;
  /** The named mistake that the response shows. The child is told `mistake.ID`. */
  mistake: string | null;
}

export interface StarChange {
  skill: string;
  before: number;
  after: number;
}

export type Phase =
  | { kind: 'opening'; changed: boolean }
  | { kind: 'explore' }
  | { kind: 'turn' | 'walk' | 'flee'; from: Pose }
  | { kind: 'bump' | 'chest' | 'teleport' | 'fortune' }
  | { kind: 'encounter' | 'choose' | 'problem' | 'enemy-down' }
  | { kind: 'strike'; problem: Problem; damage: number; critical: boolean }
  | ({ kind: 'struck' | 'lesson' } & Miss)
  | { kind: 'level-done'; level: string; rightAnswers: number; chests: number }
  | { kind: 'round-done'; asked: number; right: number; stars: StarChange[] }
  | { kind: 'defeated' | 'won' };

export interface QuestState {
  tick: number;
  random: Random;
  content: QuestContent;
  locale: string;
  today: number;
  learner: Summary;
  practice: Practice | null;
  level: string;
  finishedLevels: string[];
  hero: Hero;
  atEntrance: Belongings;
  progress: Progress;
  /** Right answers in this level that a bad run took off the count in `progress`. */
  heldBack: number;
  battle: Battle | null;
  phase: Phase;
  phaseBegan: number;
  /** When the phase ends by itself, or null if it waits for the player. */
  phaseEnds: number | null;
  /** A step or turn asked for while the last was still under way. */
  queued: ExploreCommand | null;
  /** The latest problems, so that none comes twice in a row. */
  recent: string[];
}

export type ExploreCommand = { type: 'walk' } | { type: 'turn'; quarters: number } | { type: 'use' };

export type QuestCommand =
  | ExploreCommand
  | { type: 'attack' | 'hint' | 'back' | 'flee' | 'continue' }
  | { type: 'answer'; typed: string }
  | { type: 'item'; item: string };

export type QuestEvent =
  | { type: 'level-begun'; level: string; changed: boolean }
  | { type: 'turned' | 'bumped' | 'teleported' | 'fortune-opened' | 'defeated' | 'won' }
  | { type: 'walked'; door: boolean }
  | { type: 'locked' | 'unlocked'; key: Key }
  | { type: 'exit-asleep' | 'boss-asleep'; missing: number }
  | { type: 'looted'; loot: Loot }
  // A sudden one was not standing in the room: it is a wanderer, or the next in line.
  | { type: 'encounter'; creature: string; sudden: boolean }
  | { type: 'asked' | 'bonus-offered' | 'fled' | 'cornered' | 'steps-shown' | 'round-done' }
  | { type: 'retype'; reason: Message }
  | { type: 'answered'; attempt: Attempt }
  | { type: 'hit'; damage: number; critical: boolean }
  | ({ type: 'missed' } & Outcome)
  | { type: 'enemy-down'; creature: string }
  | { type: 'battle-won'; coins: number; exitWoke: boolean }
  | { type: 'item-used' | 'item-wasted'; item: string };

/** One tick's work: the state to change, and the events so far. */
export interface Turn {
  state: QuestState;
  events: QuestEvent[];
}

/** How long each animation holds the game, in ticks. */
const PHASE_TICKS: Partial<Record<Phase['kind'], number>> = {
  turn: 16,
  walk: 44,
  flee: 36,
  bump: 14,
  chest: 40,
  teleport: 70,
  fortune: 90,
  encounter: 42,
  strike: 38,
  struck: 46,
  'enemy-down': 50,
};

export function enter(state: QuestState, phase: Phase, ticks = PHASE_TICKS[phase.kind] ?? null): void {
  state.phase = phase;
  state.phaseBegan = state.tick;
  state.phaseEnds = ticks === null ? null : state.tick + ticks;
}
