import type { Direction } from '../../../engine/core/grid.ts';
import type { Random } from '../../../engine/core/random.ts';
import type { Attempt } from '../../../formats/answer.ts';
import type { Key, Level, Loot, RoomId } from '../../../formats/level.ts';
import type { BossTimer } from '../../../formats/player.ts';
import type { Creature, Dungeon, GearSlot, Item, SpecialKind } from '../../../formats/quest-content.ts';
import type { QuestSave } from '../../../formats/quest-save.ts';
import type { Message } from '../../../text/message.ts';
import type { Summary } from '../../learning/summary.ts';
import type { Problem } from '../../maths/problem.ts';
import type { ShopCommand, ShopEvent, ShopVisit } from './shop/visit.ts';
import type { MoveKind } from './specials/specials.ts';

export interface QuestContent {
  /** In the order of play. */
  dungeons: Dungeon[];
  /** Those of the dungeons, and the tutorial. */
  levels: Level[];
  tutorial: string | null;
  /** Whether the story's scenes are shown. A level of one's own has none. */
  story: boolean;
  creatures: Record<string, Creature>;
  items: Record<string, Item>;
}

/** A level that has been reached, a new expedition with this seed, or with null the one under way. */
export type Destination = { level: string } | { expedition: number | null };

export interface QuestSetup {
  content: QuestContent;
  /** Where to go on from, or null for a new game. */
  save: QuestSave | null;
  /** Where to play, if not where the save left off. */
  goTo?: Destination;
  learner: Summary;
  /** Says how typed numbers are read. */
  locale: string;
  /** The local date, in days since 1970. It says which skills are due for review. */
  today: number;
  bossTimer: BossTimer;
  /** For Practice, with `practiceContent`: the skills to fight on. `save` is then not read. */
  practice?: string[];
  /** The standards that those skills were picked for, if they were. */
  standards?: string[];
}

export interface Practice {
  skills: string[];
  standards: string[];
  /** Counts from 1. */
  round: number;
  /** Problems in this round so far, and how many were right. */
  asked: number;
  right: number;
  starsBefore: Record<string, number>;
}

export interface Pose {
  room: RoomId;
  facing: Direction;
}

export type Attack = 'basic' | SpecialKind;

/** A problem that waits for its answer. It is still there if the player backs out to the menu. */
export interface Challenge {
  problem: Problem;
  /** The move that answers it, or null if it is answered as in any lesson. */
  move: MoveKind | null;
  /** The extra problem of a critical hit. Missing it costs nothing. */
  bonus: boolean;
  hinted: boolean;
  /** Ticks for which it has been on screen, before the present showing. */
  spent: number;
  /** Ticks allowed in all under the normal timer, or null if it is not timed. */
  limit: number | null;
}

export interface Battle {
  creature: string;
  health: number;
  /** Those who step up next. */
  waiting: string[];
  /** Won when the last of them falls. */
  cents: number;
  /** Whether the right answer that woke the exit was given in this battle. */
  exitWoke: boolean;
  /** The attack last chosen, and the problem that each has waiting. */
  attack: Attack;
  challenges: Partial<Record<Attack, Challenge>>;
  /** After a failed escape, the hero must face one problem before trying again. */
  cornered: boolean;
  /** The last answer was a miss, so the next right one hits harder. */
  comeback: boolean;
  /** How many more misses the hero's armor blocks. */
  guard: number;
  /** A boss's phase, from 0, and the skills that it has still to ask in it. */
  bossPhase: number;
  toAsk: string[];
  /** The skills of its dungeon that a boss has not asked in any phase. */
  unasked: string[];
  /** How far the answers in this fight are ahead of guessing. A boss does not fall while it is below 0. */
  lead: number;
}

export type Outcome = { damage: number; blocked: boolean };

export interface Miss extends Outcome {
  problem: Problem;
  move: MoveKind | null;
  response: string;
  timedOut: boolean;
  /** The child asked to be shown the steps, and gave no answer. */
  shown: boolean;
  /** The named mistake that the response shows. The child is told `mistake.ID`. */
  mistake: string | null;
}

export interface Hit {
  attack: Attack;
  damage: number;
  critical: boolean;
  /** The attack is the creature's weakness. */
  strong: boolean;
  /** It follows a miss. */
  comeback: boolean;
}

export interface StarChange {
  skill: string;
  before: number;
  after: number;
}

export interface Tally {
  level: string;
  /** The floor, if it was an expedition's. */
  depth: number | null;
  rightAnswers: number;
  chests: [found: number, all: number];
  secrets: [found: number, all: number];
}

export type Phase =
  | { kind: 'opening'; changed: boolean }
  | { kind: 'explore' }
  | { kind: 'turn' | 'walk' | 'flee'; from: Pose }
  // In `secret` and `unseal`, the passage that the hero faces is opening.
  | { kind: 'bump' | 'chest' | 'secret' | 'unseal' | 'teleport' | 'fortune' }
  | { kind: 'encounter' | 'choose' | 'problem' | 'rally' | 'enemy-down' }
  // A move worked for the child before her first try at it.
  | { kind: 'example'; move: MoveKind; problem: Problem }
  // A special attack that was right plays out, and waits for a press.
  | ({ kind: 'cast'; problem: Problem; played: string } & Hit)
  | ({ kind: 'strike'; problem: Problem } & Hit)
  | ({ kind: 'struck' | 'lesson' } & Miss)
  | { kind: 'puzzle' }
  | { kind: 'shop'; visit: ShopVisit }
  // `opening`, a dungeon's id, that id and `-piece`, or `ending`.
  | { kind: 'story'; scene: string }
  | { kind: 'befriended'; creature: string }
  | { kind: 'leap' }
  | ({ kind: 'level-done' } & Tally)
  | { kind: 'round-done'; asked: number; right: number; stars: StarChange[] }
  | { kind: 'defeated' | 'won' };

/** The part of the state that a checkpoint holds. */
export type Standing = Omit<QuestSave, 'version' | 'level'> & { level: Level };

export interface QuestState extends Standing {
  tick: number;
  random: Random;
  content: QuestContent;
  locale: string;
  today: number;
  bossTimer: BossTimer;
  learner: Summary;
  practice: Practice | null;
  /** Right answers in this level that a bad run took off the count in `progress`. */
  heldBack: number;
  /** A special attack spends it. A right basic attack brings it back, or against a boss each new phase. */
  charged: boolean;
  battle: Battle | null;
  /** The puzzle at the sealed door last tried. Walking away does not change it. */
  puzzle: Challenge | null;
  phase: Phase;
  phaseBegan: number;
  /** When the phase ends by itself, or null if it waits for the player. */
  phaseEnds: number | null;
  /** The phases that come before play goes on, each when the last is dismissed. */
  agenda: Phase[];
  /** A step or turn asked for while the last was still under way. */
  queued: ExploreCommand | null;
  /** The latest problems, so that none comes twice in a row. */
  recent: string[];
}

export type ExploreCommand = { type: 'walk' | 'use' | 'shop' } | { type: 'turn'; quarters: number };

export type QuestCommand =
  | ExploreCommand
  | ShopCommand
  | { type: 'hint' | 'back' | 'flee' | 'continue' }
  // `leap` skips the rest of a level, and `return` goes back to its entrance.
  | { type: 'leap' | 'return' }
  | { type: 'attack'; special?: SpecialKind }
  // What was typed, or for a special attack or a puzzle the move that was made.
  | { type: 'answer'; typed: string }
  | { type: 'item' | 'equip'; item: string }
  | { type: 'unequip'; slot: GearSlot }
  | { type: 'follow'; creature: string | null }
  | { type: 'timer'; bossTimer: BossTimer };

export type QuestEvent =
  | ShopEvent
  | { type: 'level-begun'; level: string; changed: boolean }
  | { type: 'turned' | 'bumped' | 'teleported' | 'fortune-opened' | 'defeated' | 'won' }
  | { type: 'secret-found' | 'unsealed' | 'leapt' | 'returned' }
  | { type: 'walked'; door: boolean }
  | { type: 'locked' | 'unlocked'; key: Key }
  | { type: 'exit-asleep' | 'boss-asleep'; missing: number }
  | { type: 'looted'; loot: Loot }
  // A sudden one was not standing in the room: it is a wanderer, or the next in line.
  | { type: 'encounter'; creature: string; sudden: boolean }
  | { type: 'asked' | 'bonus-offered' | 'fled' | 'cornered' | 'steps-shown' | 'round-done' }
  | { type: 'uncharged' | 'cast' }
  | { type: 'retype'; reason: Message }
  | { type: 'answered'; attempt: Attempt }
  | ({ type: 'hit' } & Hit)
  | ({ type: 'missed' } & Outcome)
  | { type: 'rallied' | 'boss-holds' | 'enemy-down' | 'befriended'; creature: string }
  | { type: 'battle-won'; cents: number; exitWoke: boolean }
  | { type: 'item-used' | 'item-wasted' | 'equipped' | 'unequipped'; item: string };

/** One tick's work: the state to change, and the events so far. */
export interface Turn {
  state: QuestState;
  events: QuestEvent[];
}

/** How long each animation holds the game, in ticks. */
export const PHASE_TICKS = {
  opening: 1,
  turn: 16,
  walk: 44,
  flee: 36,
  bump: 14,
  chest: 40,
  secret: 50,
  unseal: 50,
  teleport: 70,
  fortune: 90,
  encounter: 42,
  strike: 34,
  struck: 46,
  rally: 50,
  'enemy-down': 50,
} satisfies Partial<Record<Phase['kind'], number>>;

const ticksOf: Partial<Record<Phase['kind'], number>> = PHASE_TICKS;

export function enter(state: QuestState, phase: Phase, ticks = ticksOf[phase.kind] ?? null): void {
  state.phase = phase;
  state.phaseBegan = state.tick;
  state.phaseEnds = ticks === null ? null : state.tick + ticks;
}
