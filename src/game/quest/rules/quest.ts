import { createRandom } from '../../../engine/core/random.ts';
import type { Rules } from '../../../engine/core/rules.ts';
import {
  afterEnemyDown,
  afterStrike,
  answer,
  backToMenu,
  beginBattle,
  flee,
  giveHint,
  pose,
  runOutOfTime,
} from './battle.ts';
import { restore } from './checkpoint.ts';
import { arrive, explore, isGuarded, rest } from './explore.ts';
import { useItem } from './hero.ts';
import { fall, finishLevel } from './levels.ts';
import { currentLevel, currentRoom } from './lookup.ts';
import { afterPracticeWin, beginRound, callTime, newPractice } from './practice.ts';
import {
  type Battle,
  enter,
  type Phase,
  type QuestCommand,
  type QuestEvent,
  type QuestSetup,
  type QuestState,
  type Turn,
} from './state.ts';
import { type QuestView, viewQuest } from './view.ts';

export interface Quest {
  setup: QuestSetup;
  state: QuestState;
  command: QuestCommand;
  event: QuestEvent;
  view: QuestView;
}

/** A move asked for during one of these is made as soon as it ends. */
const MOVES: readonly Phase['kind'][] = ['turn', 'walk', 'bump'];

function start(setup: QuestSetup, seed: number): QuestState {
  const { content, learner, locale, today, practice } = setup;
  const save = practice ? null : setup.save;
  const { changed, ...standing } = restore(content, save);
  return {
    tick: 0,
    random: createRandom(seed),
    content,
    locale,
    today,
    learner,
    practice: practice ? newPractice(practice, setup.standard ?? null) : null,
    ...standing,
    heldBack: 0,
    battle: null,
    phase: save?.won ? { kind: 'won' } : { kind: 'opening', changed },
    phaseBegan: 0,
    phaseEnds: save?.won ? null : 1,
    queued: null,
    recent: [],
  };
}

/** A room that the hero knows can be guarded: by a battle that a save broke off, or by a newer release. */
function restOrFight(turn: Turn): void {
  const { state } = turn;
  const guarded = isGuarded(currentLevel(state), state.progress, state.progress.room);
  if (guarded) beginBattle(turn, currentRoom(state).enemies, false);
  else rest(turn);
}

function beginLevel(turn: Turn, changed: boolean): void {
  turn.events.push({ type: 'level-begun', level: turn.state.level, changed });
  restOrFight(turn);
}

function endBattlePhase(turn: Turn, battle: Battle): void {
  const { state } = turn;
  const { phase } = state;
  if (phase.kind === 'encounter') enter(state, { kind: 'choose' });
  else if (phase.kind === 'strike') afterStrike(turn, battle, phase.critical);
  else if (phase.kind === 'struck') enter(state, { ...phase, kind: 'lesson' });
  else if (phase.kind === 'enemy-down' && state.practice) afterPracticeWin(turn, state.practice);
  else if (phase.kind === 'enemy-down') afterEnemyDown(turn, battle);
  else if (battle.challenge) runOutOfTime(turn, battle, battle.challenge);
}

function endPhase(turn: Turn): void {
  const { phase, battle, practice } = turn.state;
  if (battle) endBattlePhase(turn, battle);
  else if (practice) beginRound(turn, practice);
  else if (phase.kind === 'opening') beginLevel(turn, phase.changed);
  else if (phase.kind === 'walk') arrive(turn);
  else if (phase.kind === 'teleport' || phase.kind === 'fortune') finishLevel(turn);
  else restOrFight(turn);
}

function obeyInBattle(turn: Turn, battle: Battle, command: QuestCommand): void {
  const { state } = turn;
  const { kind } = state.phase;
  const { challenge } = battle;
  if (kind === 'choose') {
    if (command.type === 'attack') pose(turn, battle);
    else if (command.type === 'item') useItem(turn, command.item);
    else if (command.type === 'flee') flee(turn, battle);
  } else if (kind === 'problem' && challenge) {
    if (command.type === 'answer') answer(turn, battle, challenge, command.typed);
    else if (command.type === 'hint') giveHint(turn, battle, challenge);
    else if (command.type === 'back') backToMenu(state, challenge);
  } else if (kind === 'lesson' && command.type === 'continue') {
    if (state.hero.health === 0) fall(turn);
    else enter(state, { kind: 'choose' });
  }
}

/** A command that does not fit the moment is dropped: the page may have sent it just before a change. */
function obey(turn: Turn, command: QuestCommand): void {
  const { state } = turn;
  const { kind } = state.phase;
  if (state.battle) obeyInBattle(turn, state.battle, command);
  else if (command.type === 'walk' || command.type === 'turn' || command.type === 'use') {
    if (kind === 'explore') explore(turn, command);
    else if (MOVES.includes(kind)) state.queued = command;
  } else if (command.type === 'item') {
    if (kind === 'explore') useItem(turn, command.item);
  } else if (command.type === 'continue' && (kind === 'level-done' || kind === 'defeated')) {
    beginLevel(turn, false);
  } else if (command.type === 'continue' && kind === 'round-done' && state.practice) {
    beginRound(turn, state.practice);
  }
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
