import { TICK_MS } from '../../../engine/core/rules.ts';
import type { Dealt } from '../../../formats/quiz-save.ts';
import { type Asked, askedOf, attemptOf, judge, type Reply } from './asking.ts';
import { BOSS_SPOT, bossDifficulty, deadline, outcomeOf } from './boss.ts';
import { deal, dealDaily, deckOf } from './deal.ts';
import { noteAnswer } from './history.ts';
import { CHESTS, isDark, isLost } from './plan.ts';
import { closedChests, type Phase, progressOf, type QuizEvent, type QuizState, stageOf } from './state.ts';

/** The share of a run's questions that are computed. The boss asks nothing else, where it can. */
const COMPUTED_SHARE = 0.12;
const FADE_TICKS = 80;

function spotOf({ place }: QuizState, chest: number | null): string {
  return chest === null ? BOSS_SPOT : `${place.stage}/${chest}`;
}

function dealFor(state: QuizState, chest: number | null): Dealt {
  const { run, place, questions } = state;
  const deck = deckOf(questions, run.pack === null, run.topics, state.served);
  const difficulty = chest === null ? bossDifficulty(run.boss) : (stageOf(state).chests[chest] ?? null);
  if (run.day !== null && chest !== null) {
    const answered = [...(run.spoiled ?? []), ...run.results.map(({ dealt }) => dealt.id)];
    return dealDaily(deck, run.day, { chest: place.stage * CHESTS + chest, answered, difficulty });
  }
  return deal(run.random, deck, state.past, {
    difficulty,
    computed: chest === null ? 1 : COMPUTED_SHARE,
    before: run.results.map(({ dealt, topic }) => ({ id: dealt.id, topic })),
    reserved: Object.values(run.waiting).map(({ id }) => id),
  });
}

/** Shows the question that waits in a chest, or with the boss, and deals one if none does. */
export function ask(state: QuizState, chest: number | null): QuizEvent[] {
  const { run, past, questions, tick } = state;
  const spot = spotOf(state, chest);
  const waiting = run.waiting[spot];
  const asked =
    (waiting && askedOf(questions, waiting)) ?? (askedOf(questions, dealFor(state, chest)) as Asked);
  const { id } = asked.dealt;
  run.waiting[spot] = asked.dealt;
  if (!past.met.includes(id)) past.met.push(id);
  const began = chest === null && asked.dealt === waiting ? tick - (run.boss?.spent ?? 0) : tick;
  const ends = chest === null ? deadline(state.bossTimer, began) : null;
  state.phase = { kind: 'asking', chest, asked, began, ends };
  return [{ type: 'shown', id }, progressOf(state)];
}

/** Everything that an answer does is done here, so that leaving during its explanation changes nothing. */
export function answer(state: QuizState, phase: Phase & { kind: 'asking' }, reply: Reply): QuizEvent[] {
  const { run, place, day } = state;
  const { asked, chest } = phase;
  const verdict = judge(asked, reply);
  const { right } = verdict;
  const spot = spotOf(state, chest);
  const { id, topic, difficulty } = asked.question;
  run.waiting = Object.fromEntries(Object.entries(run.waiting).filter(([other]) => other !== spot));
  run.results.push({ spot, dealt: asked.dealt, topic, difficulty, right });
  noteAnswer(state.past, id, right);

  if (chest !== null && right) place.opened.push(chest);
  else if (chest !== null) run.misses++;
  else if (run.boss)
    run.boss = { hits: run.boss.hits + Number(right), misses: run.boss.misses + Number(!right) };
  if (isLost(run)) run.resultsDue = true;

  state.phase = { kind: 'explaining', chest, asked, verdict };
  const occasion = { mode: chest === null ? 'boss' : 'chest', run: run.id, day } as const;
  const attempt = attemptOf(asked, verdict, occasion, (state.tick - phase.began) * TICK_MS);
  return [{ type: 'answered', attempt }, progressOf(state)];
}

export function fadingFrom(tick: number): Phase {
  return { kind: 'fading', began: tick, ends: tick + FADE_TICKS };
}

/** Puts the explanation away, and lets the world show what came of the answer. */
export function moveOn(state: QuizState, { chest, verdict }: Phase & { kind: 'explaining' }): QuizEvent[] {
  const { run, tick } = state;
  if (chest === null) {
    state.phase = { kind: 'boss' };
    if (run.boss && outcomeOf(run.boss) === 'won') return [{ type: 'boss-beaten' }];
    return [{ type: verdict.right ? 'boss-hit' : 'boss-struck' }];
  }
  state.phase = isDark(run) ? fadingFrom(tick) : { kind: 'exploring' };
  if (!verdict.right) return [{ type: 'darkened' }];
  const emptied = { type: 'emptied', chest } as const;
  return closedChests(state).length === 0 ? [emptied, { type: 'unlocked' }] : [emptied];
}
