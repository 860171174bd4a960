import { chance } from '../../../engine/core/random.ts';
import type { Problem } from '../../maths/problem.ts';
import { hurt, swing } from './blows.ts';
import {
  addToLead,
  blunted,
  bossPhaseAt,
  dealPhase,
  holdsOn,
  limitFor,
  skillsToReview,
  ticksLeft,
  OPENING_LEAD,
} from './boss.ts';
import { moveChallenge, record, type Reply, showExample } from './challenge.ts';
import { countTowardsGoal } from './goal.ts';
import { heal, perkOf } from './hero.ts';
import { creatureOf } from './lookup.ts';
import { nextProblem } from './problems.ts';
import {
  type Attack,
  type Battle,
  type Challenge,
  enter,
  type Hit,
  type QuestState,
  type Turn,
} from './state.ts';

const CRITICAL_CHANCE = 1 / 6;
const HEALED_BY_A_WIN = 2;
/** One creature follows another quickly, so that the next problem is never long in coming. */
const HANDOVER_TICKS = { 'enemy-down': 34, encounter: 18 };

/** Brings on the first of some creatures, carrying on the battle that is under way if there is one. */
export function beginBattle(turn: Turn, enemies: readonly string[], sudden: boolean): void {
  const { state, events } = turn;
  const [creature, ...waiting] = enemies;
  if (creature === undefined) throw new RangeError('A battle needs an enemy.');
  const breed = creatureOf(state.content, creature);
  const before = state.battle;
  state.queued = null;
  state.battle = {
    creature,
    health: breed.health,
    waiting,
    cents: (before?.cents ?? 0) + breed.cents,
    exitWoke: before?.exitWoke ?? false,
    attack: 'basic',
    challenges: {},
    cornered: false,
    comeback: false,
    guard: before?.guard ?? perkOf(state, 'guard'),
    bossPhase: 0,
    toAsk: [],
    unasked: breed.boss ? skillsToReview(state) : [],
    lead: OPENING_LEAD,
  };
  if (breed.boss) state.charged = true;
  enter(state, { kind: 'encounter' }, before ? HANDOVER_TICKS.encounter : undefined);
  events.push({ type: 'encounter', creature, sudden });
}

function newChallenge(state: QuestState, battle: Battle, attack: Attack, bonus: boolean): Challenge {
  const challenge: Challenge =
    attack === 'basic'
      ? { problem: nextProblem(state, battle), move: null, bonus, hinted: false, spent: 0, limit: null }
      : moveChallenge(state, attack);
  if (creatureOf(state.content, battle.creature).boss) challenge.limit = limitFor(state, challenge);
  return challenge;
}

export function pose({ state, events }: Turn, challenge: Challenge): void {
  enter(state, { kind: 'problem' }, ticksLeft(state, challenge));
  events.push({ type: 'asked' });
}

/** Shows the attack's waiting problem, or a new one. */
export function chooseAttack(turn: Turn, battle: Battle, attack: Attack): void {
  const { state, events } = turn;
  if (attack !== 'basic' && (!state.charged || state.practice))
    return void events.push({ type: 'uncharged' });
  const waiting = battle.challenges[attack];
  const challenge = waiting ?? newChallenge(state, battle, attack, false);
  battle.attack = attack;
  battle.challenges[attack] = challenge;
  if (!showExample(state, challenge)) pose(turn, challenge);
}

/** Lands a hit, which may leave a boss on its last point of health. */
export function strike({ state, events }: Turn, battle: Battle, problem: Problem, hit: Hit): void {
  const holds = creatureOf(state.content, battle.creature).boss && holdsOn(state, battle);
  const left = battle.health - hit.damage;
  battle.health = Math.max(holds ? 1 : 0, left);
  enter(state, { kind: 'strike', problem, ...hit });
  events.push({ type: 'hit', ...hit });
  if (holds && left <= 0) events.push({ type: 'boss-holds', creature: battle.creature });
}

/** `played` is the move that the reply came from. */
export function settle(turn: Turn, battle: Battle, challenge: Challenge, reply: Reply, played = ''): void {
  const { state, events } = turn;
  const { problem, bonus, move } = challenge;
  const creature = creatureOf(state.content, battle.creature);
  const miss = record(turn, challenge, reply);
  const right = reply.verdict === 'right';
  Reflect.deleteProperty(battle.challenges, battle.attack);
  battle.cornered = false;
  if (!reply.timedOut) addToLead(state, battle);
  // Specials review nothing of a boss's dungeon, so only its next phase brings them back.
  state.charged = !move && (state.charged || (right && !creature.boss));
  if (countTowardsGoal(state, challenge, reply)) battle.exitWoke = true;

  if (right) {
    const hit = swing(state, battle, creature, challenge);
    hit.damage = blunted(battle, hit.damage);
    battle.comeback = false;
    if (!move) return strike(turn, battle, problem, hit);
    enter(state, { kind: 'cast', problem, played, ...hit });
    events.push({ type: 'cast' });
    return;
  }

  const harmless = bonus || reply.shown || state.practice !== null;
  battle.comeback ||= !harmless;
  const outcome = harmless ? { damage: 0, blocked: false } : hurt(state, battle, creature.power);
  enter(state, { kind: harmless ? 'lesson' : 'struck', ...miss, ...outcome });
  events.push(reply.shown ? { type: 'steps-shown' } : { type: 'missed', ...outcome });
}

function isLucky(state: QuestState): boolean {
  const { charges } = state.hero;
  if (charges.clover === 0) return chance(state.random, CRITICAL_CHANCE + perkOf(state, 'luck') / 100);
  charges.clover--;
  return true;
}

export function afterStrike({ state, events }: Turn, battle: Battle, { attack, critical }: Hit): void {
  const { creature } = battle;
  const breed = creatureOf(state.content, creature);
  if (battle.health === 0) {
    const isLast = battle.waiting.length === 0 && !state.practice;
    enter(state, { kind: 'enemy-down' }, isLast ? undefined : HANDOVER_TICKS['enemy-down']);
    events.push({ type: 'enemy-down', creature });
    return;
  }
  if (breed.boss && bossPhaseAt(breed, battle.health) > battle.bossPhase) {
    battle.bossPhase++;
    state.charged = true;
    dealPhase(state, battle, breed.boss.phases);
    enter(state, { kind: 'rally' });
    events.push({ type: 'rallied', creature });
    return;
  }
  // A bonus problem waits behind the menu like any other, so the same one press always leads on.
  enter(state, { kind: 'choose' });
  if (attack === 'basic' && !critical && isLucky(state)) {
    battle.challenges.basic = newChallenge(state, battle, 'basic', true);
    events.push({ type: 'bonus-offered' });
  }
}

export function winBattle({ state, events }: Turn, battle: Battle): void {
  const { progress, hero } = state;
  const cents = Math.round(battle.cents * (1 + perkOf(state, 'riches') / 100));
  if (!progress.cleared.includes(progress.room)) progress.cleared.push(progress.room);
  hero.cents += cents;
  heal(state, HEALED_BY_A_WIN + 2 * perkOf(state, 'mend'));
  state.battle = null;
  events.push({ type: 'battle-won', cents, exitWoke: battle.exitWoke });
}
