import { createRandom } from '../../../engine/core/random.ts';
import type { Rules } from '../../../engine/core/rules.ts';
import type { BossTimer } from '../../../formats/player.ts';
import { addRewards, proceed } from './agenda.ts';
import { afterStrike, beginBattle, chooseAttack, pose, settle, strike, winBattle } from './battle.ts';
import { OUT_OF_TIME, putAside, replyTo } from './challenge.ts';
import { entranceOf, restore } from './checkpoint.ts';
import { arrive, explore, restOrFight } from './explore.ts';
import { flee } from './flee.ts';
import { friendsOf } from './friends.ts';
import { equip, unequip } from './hero.ts';
import { useItem } from './items.ts';
import { fall, finishLevel, overture, scenesOwed, travel } from './levels.ts';
import { afterPracticeWin, beginRound, callTime, newPractice } from './practice.ts';
import { obeyAtPuzzle, posePuzzle } from './puzzle.ts';
import { obeyInShop } from './shop/shop.ts';
import type { ShopCommand } from './shop/visit.ts';
import {
  type Battle,
  type Challenge,
  enter,
  type ExploreCommand,
  type Phase,
  type QuestCommand,
  type QuestEvent,
  type QuestSetup,
  type QuestState,
  type Turn,
} from './state.ts';
import { mayLeap, type QuestView, viewQuest } from './view.ts';

export interface Quest {
  setup: QuestSetup;
  state: QuestState;
  command: QuestCommand;
  event: QuestEvent;
  view: QuestView;
}

/** A move asked for during one of these is made as soon as it ends. */
const MOVES: readonly Phase['kind'][] = ['turn', 'walk', 'bump'];
/** The shop is never refused outside battle, so it waits for these too. */
const BUSY: readonly Phase['kind'][] = ['chest', 'secret', 'unseal', 'flee'];
/** These wait on the agenda for a press. */
const NOTICES: readonly Phase['kind'][] = ['story', 'befriended', 'leap', 'level-done', 'defeated'];

const isExploring = (command: QuestCommand): command is ExploreCommand =>
  ['walk', 'turn', 'use', 'shop'].includes(command.type);
const isShopping = (command: QuestCommand): command is ShopCommand => command.type.startsWith('shop-');

function start(setup: QuestSetup, seed: number): QuestState {
  const { content, learner, locale, today, bossTimer, practice, goTo } = setup;
  const save = practice ? null : setup.save;
  const { changed, ...standing } = restore(content, save);
  const state: QuestState = {
    tick: 0,
    random: createRandom(seed),
    content,
    locale,
    today,
    bossTimer,
    learner,
    practice: practice ? newPractice(practice, setup.standards ?? []) : null,
    ...standing,
    heldBack: 0,
    charged: true,
    battle: null,
    puzzle: null,
    phase: { kind: 'explore' },
    phaseBegan: 0,
    phaseEnds: null,
    agenda: [],
    queued: null,
    recent: [],
  };
  if (!save) state.friends = friendsOf(content, learner);
  state.agenda = [...scenesOwed(state), ...overture(state, goTo ? travel(state, goTo) : changed)];
  proceed({ state, events: [] });
  return state;
}

function afterEnemyDown(turn: Turn, battle: Battle): void {
  const { state } = turn;
  if (state.practice) return afterPracticeWin(turn, state.practice);
  if (battle.waiting.length > 0) return beginBattle(turn, battle.waiting, true);
  winBattle(turn, battle);
  addRewards(state);
  proceed(turn);
}

function endBattlePhase(turn: Turn, battle: Battle): void {
  const { state } = turn;
  const { phase } = state;
  const challenge = battle.challenges[battle.attack];
  if (phase.kind === 'encounter' || phase.kind === 'rally') enter(state, { kind: 'choose' });
  else if (phase.kind === 'strike') afterStrike(turn, battle, phase);
  else if (phase.kind === 'struck') enter(state, { ...phase, kind: 'lesson' });
  else if (phase.kind === 'enemy-down') afterEnemyDown(turn, battle);
  else if (challenge) settle(turn, battle, challenge, OUT_OF_TIME);
}

function endPhase(turn: Turn): void {
  const { state, events } = turn;
  const { phase, battle, practice } = state;
  if (battle) return endBattlePhase(turn, battle);
  if (practice) return beginRound(turn, practice);
  if (phase.kind === 'walk') return arrive(turn);
  if (phase.kind === 'opening')
    events.push({ type: 'level-begun', level: state.level.id, changed: phase.changed });
  if (phase.kind === 'teleport' || phase.kind === 'fortune') finishLevel(turn);
  proceed(turn);
}

function obeyAtProblem(turn: Turn, battle: Battle, challenge: Challenge, command: QuestCommand): void {
  const reply = replyTo(turn, challenge, command, 'choose');
  if (reply) settle(turn, battle, challenge, reply, command.type === 'answer' ? command.typed : '');
}

function obeyInBattle(turn: Turn, battle: Battle, command: QuestCommand): void {
  const { state } = turn;
  const { phase } = state;
  const challenge = battle.challenges[battle.attack];
  if (phase.kind === 'choose') {
    if (command.type === 'attack') chooseAttack(turn, battle, command.special ?? 'basic');
    else if (command.type === 'item') useItem(turn, command.item);
    else if (command.type === 'flee') flee(turn, battle);
  } else if (phase.kind === 'problem' && challenge) obeyAtProblem(turn, battle, challenge, command);
  else if (phase.kind === 'example' && command.type === 'back') enter(state, { kind: 'choose' });
  else if (command.type !== 'continue') return;
  else if (phase.kind === 'example' && challenge) pose(turn, challenge);
  else if (phase.kind === 'cast') {
    const { attack, damage, critical, strong, comeback } = phase;
    strike(turn, battle, phase.problem, { attack, damage, critical, strong, comeback });
  } else if (phase.kind === 'lesson' && state.hero.health > 0) enter(state, { kind: 'choose' });
  else if (phase.kind === 'lesson') {
    fall(turn);
    proceed(turn);
  }
}

function leap({ state, events }: Turn): void {
  if (!mayLeap(state)) return;
  enter(state, { kind: 'teleport' });
  events.push({ type: 'leapt' });
}

function obeyAtRest(turn: Turn, command: QuestCommand): void {
  const { state, events } = turn;
  if (isExploring(command)) explore(turn, command);
  else if (command.type === 'item') useItem(turn, command.item);
  else if (command.type === 'equip') equip(turn, command.item);
  else if (command.type === 'unequip') unequip(turn, command.slot);
  else if (command.type === 'leap') leap(turn);
  else if (command.type === 'return') {
    Object.assign(state.progress, entranceOf(state.level));
    events.push({ type: 'returned' });
    restOrFight(turn);
  }
}

function setTimer(state: QuestState, bossTimer: BossTimer): void {
  const { battle } = state;
  const challenge = battle?.challenges[battle.attack];
  if (bossTimer === state.bossTimer) return;
  state.bossTimer = bossTimer;
  if (!challenge || state.phase.kind !== 'problem') return;
  putAside(state, challenge);
  pose({ state, events: [] }, challenge);
}

/** A command that does not fit the moment is dropped: the page may have sent it just before a change. */
function obey(turn: Turn, command: QuestCommand): void {
  const { state } = turn;
  const { kind } = state.phase;
  if (command.type === 'timer') setTimer(state, command.bossTimer);
  else if (command.type === 'follow') {
    if (command.creature === null || state.friends.includes(command.creature))
      state.follower = command.creature;
  } else if (state.battle) obeyInBattle(turn, state.battle, command);
  else if (kind === 'explore') obeyAtRest(turn, command);
  else if (kind === 'puzzle' && state.puzzle) obeyAtPuzzle(turn, state.puzzle, command);
  else if (isShopping(command)) {
    if (kind === 'shop') obeyInShop(turn, command);
  } else if (isExploring(command)) {
    if (MOVES.includes(kind) || (command.type === 'shop' && BUSY.includes(kind))) state.queued = command;
  } else if (kind === 'leap' && command.type === 'leap') leap(turn);
  else if (kind === 'example' && command.type === 'back') enter(state, { kind: 'explore' });
  else if (command.type !== 'continue') return;
  else if (kind === 'example' || kind === 'lesson') posePuzzle(turn);
  else if (kind === 'round-done' && state.practice) beginRound(turn, state.practice);
  else if (NOTICES.includes(kind)) proceed(turn);
}

export const questRules: Rules<Quest> = {
  start,
  step(state, commands) {
    const turn: Turn = { state, events: [] };
    if (state.phaseEnds !== null && state.tick >= state.phaseEnds) endPhase(turn);
    callTime(turn);
    for (const command of commands) {
      obey(turn, command);
      callTime(turn);
    }
    return turn.events;
  },
  nextTick: (state) => state.phaseEnds,
  view: viewQuest,
};
