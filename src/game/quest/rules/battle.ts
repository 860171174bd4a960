import { opposite } from '../../../engine/core/grid.ts';
import { chance } from '../../../engine/core/random.ts';
import { TICK_MS, TICKS_PER_SECOND } from '../../../engine/core/rules.ts';
import type { Attempt } from '../../../formats/answer.ts';
import { attemptAt } from '../../learning/attempt.ts';
import { addAttempt } from '../../learning/summary.ts';
import { judge } from '../../maths/response.ts';
import { countTowardsGoal } from './goal.ts';
import { heal, hurt, swing } from './hero.ts';
import { creatureOf, currentRoom } from './lookup.ts';
import { nextProblem } from './problems.ts';
import { type Battle, type Challenge, enter, type QuestState, type Turn } from './state.ts';

const CRITICAL_CHANCE = 1 / 6;
const CRITICAL_DAMAGE = 2;
const ESCAPE_CHANCE = 0.75;
const HEALED_BY_A_WIN = 2;

/** Brings on the first of some creatures, carrying on the battle that is under way if there is one. */
export function beginBattle(turn: Turn, enemies: readonly string[], sudden: boolean): void {
  const { state, events } = turn;
  const [creature, ...waiting] = enemies;
  if (creature === undefined) throw new RangeError('A battle needs an enemy.');
  const breed = creatureOf(state.content, creature);
  state.queued = null;
  state.battle = {
    creature,
    health: breed.health,
    waiting,
    coins: (state.battle?.coins ?? 0) + breed.coins,
    exitWoke: state.battle?.exitWoke ?? false,
    challenge: null,
    cornered: false,
  };
  enter(state, { kind: 'encounter' });
  events.push({ type: 'encounter', creature, sudden });
}

function newChallenge(state: QuestState, battle: Battle, bonus: boolean): Challenge {
  const creature = creatureOf(state.content, battle.creature);
  const limit = creature.boss ? creature.boss.seconds * TICKS_PER_SECOND : null;
  return { problem: nextProblem(state, creature), bonus, hinted: false, spent: 0, limit };
}

/** Shows the problem that is waiting, or a new one. */
export function pose({ state, events }: Turn, battle: Battle): void {
  battle.challenge ??= newChallenge(state, battle, false);
  const { limit, spent } = battle.challenge;
  enter(state, { kind: 'problem' }, limit === null ? null : limit - spent);
  events.push({ type: 'asked' });
}

export function backToMenu(state: QuestState, challenge: Challenge): void {
  challenge.spent += state.tick - state.phaseBegan;
  enter(state, { kind: 'choose' });
}

type Reply = Pick<Attempt, 'response' | 'verdict' | 'timedOut'>;

function record({ state, events }: Turn, { problem, hinted, spent }: Challenge, reply: Reply): Attempt {
  const { practice } = state;
  const durationMs = Math.round((spent + state.tick - state.phaseBegan) * TICK_MS);
  const game = practice ? 'practice' : 'quest';
  const attempt = attemptAt(problem, { game, ...reply, hinted, durationMs }, state.today, state.locale);
  state.learner = addAttempt(state.learner, attempt);
  if (practice) {
    practice.asked++;
    practice.right += Number(reply.verdict === 'right');
  }
  events.push({ type: 'answered', attempt });
  return attempt;
}

function settle(turn: Turn, battle: Battle, challenge: Challenge, reply: Reply, shown = false): void {
  const { state, events } = turn;
  const { problem, bonus } = challenge;
  const { response, timedOut, mistake } = record(turn, challenge, reply);
  battle.challenge = null;
  battle.cornered = false;
  if (countTowardsGoal(state, reply.verdict === 'right')) battle.exitWoke = true;

  if (reply.verdict === 'right') {
    const damage = bonus ? CRITICAL_DAMAGE : swing(state.hero);
    battle.health = Math.max(0, battle.health - damage);
    enter(state, { kind: 'strike', problem, damage, critical: bonus });
    events.push({ type: 'hit', damage, critical: bonus });
    return;
  }

  const harmless = bonus || shown || state.practice !== null;
  const { power } = creatureOf(state.content, battle.creature);
  const outcome = harmless ? { damage: 0, blocked: false } : hurt(state.hero, power);
  enter(state, {
    kind: harmless ? 'lesson' : 'struck',
    problem,
    response,
    timedOut,
    shown,
    mistake,
    ...outcome,
  });
  events.push(shown ? { type: 'steps-shown' } : { type: 'missed', ...outcome });
}

/** The first time, the problem stays and shows with its hint. The second, it is worked for the child, at no cost. */
export function giveHint(turn: Turn, battle: Battle, challenge: Challenge): void {
  if (challenge.hinted)
    return settle(turn, battle, challenge, { response: '', verdict: 'wrong', timedOut: false }, true);
  challenge.hinted = true;
  turn.events.push({ type: 'asked' });
}

export function answer(turn: Turn, battle: Battle, challenge: Challenge, typed: string): void {
  const grade = judge(challenge.problem, typed, turn.state.locale);
  if (grade.verdict === 'retype') turn.events.push({ type: 'retype', reason: grade.reason });
  else settle(turn, battle, challenge, { response: typed, verdict: grade.verdict, timedOut: false });
}

export function runOutOfTime(turn: Turn, battle: Battle, challenge: Challenge): void {
  settle(turn, battle, challenge, { response: '', verdict: 'wrong', timedOut: true });
}

export function afterStrike({ state, events }: Turn, battle: Battle, critical: boolean): void {
  if (battle.health === 0) {
    enter(state, { kind: 'enemy-down' });
    events.push({ type: 'enemy-down', creature: battle.creature });
    return;
  }
  // A bonus problem waits behind the menu like any other, so the same one press always leads on.
  enter(state, { kind: 'choose' });
  if (!critical && chance(state.random, CRITICAL_CHANCE)) {
    battle.challenge = newChallenge(state, battle, true);
    events.push({ type: 'bonus-offered' });
  }
}

export function afterEnemyDown(turn: Turn, { waiting, coins, exitWoke }: Battle): void {
  if (waiting.length > 0) return beginBattle(turn, waiting, true);
  const { state, events } = turn;
  const { progress, hero } = state;
  if (!progress.cleared.includes(progress.room)) progress.cleared.push(progress.room);
  hero.coins += coins;
  heal(hero, HEALED_BY_A_WIN);
  state.battle = null;
  enter(state, { kind: 'explore' });
  events.push({ type: 'battle-won', coins, exitWoke });
}

export function canFlee(state: QuestState, battle: Battle): boolean {
  const { cameFrom } = state.progress;
  const wayBack = cameFrom !== null && currentRoom(state).passages[cameFrom] !== undefined;
  return wayBack && !battle.cornered && !creatureOf(state.content, battle.creature).boss;
}

export function flee({ state, events }: Turn, battle: Battle): void {
  const { progress } = state;
  const way = progress.cameFrom;
  const passage = way && currentRoom(state).passages[way];
  if (!passage || !canFlee(state, battle)) return;
  if (!chance(state.random, ESCAPE_CHANCE)) {
    battle.cornered = true;
    events.push({ type: 'cornered' });
    return;
  }
  enter(state, { kind: 'flee', from: { room: progress.room, facing: progress.facing } });
  Object.assign(progress, { room: passage.to, facing: opposite(way), cameFrom: null });
  state.battle = null;
  events.push({ type: 'fled' });
}
