import { TICK_MS } from '../../../engine/core/rules.ts';
import type { Attempt } from '../../../formats/answer.ts';
import { attemptAt } from '../../learning/attempt.ts';
import { addAttempt } from '../../learning/summary.ts';
import { judge } from '../../maths/response.ts';
import { drawSpecial, needsExample } from './specials/special.ts';
import { type MoveKind, SPECIALS } from './specials/specials.ts';
import { type Challenge, enter, type Miss, type QuestCommand, type QuestState, type Turn } from './state.ts';

/** How many draws it may take for the problem to differ from its example. */
const REDRAWS = 20;

export interface Reply extends Pick<Attempt, 'response' | 'verdict' | 'timedOut'> {
  shown: boolean;
}

const STEPS_SHOWN: Reply = { response: '', verdict: 'wrong', timedOut: false, shown: true };
export const OUT_OF_TIME: Reply = { response: '', verdict: 'wrong', timedOut: true, shown: false };

export function moveChallenge(state: QuestState, move: MoveKind): Challenge {
  const problem = drawSpecial(SPECIALS[move], state.learner, state.random);
  return { problem, move, bonus: false, hinted: false, spent: 0, limit: null };
}

/** Shows a worked example if the child has never made this challenge's move, and says whether it did. */
export function showExample(state: QuestState, { move, problem: asked }: Challenge): boolean {
  if (!move || !needsExample(SPECIALS[move], state.learner)) return false;
  const draw = (): Challenge['problem'] => drawSpecial(SPECIALS[move], state.learner, state.random);
  let problem = draw();
  for (let i = 0; i < REDRAWS && problem.answer === asked.answer; i++) problem = draw();
  enter(state, { kind: 'example', move, problem });
  return true;
}

/** The verdict on what was typed or played. Null means that there is none, and the child tries again. */
function readReply({ state, events }: Turn, { problem, move }: Challenge, typed: string): Reply | null {
  const response = move ? SPECIALS[move].respond(problem, typed) : typed;
  if (response === null) return null;
  const grade = judge(problem, response, state.locale);
  if (grade.verdict !== 'retype') return { response, verdict: grade.verdict, timedOut: false, shown: false };
  events.push({ type: 'retype', reason: grade.reason });
  return null;
}

/** The first press shows the hint, and the second asks for the steps. */
function takeHint({ events }: Turn, challenge: Challenge): Reply | null {
  if (challenge.hinted) return STEPS_SHOWN;
  challenge.hinted = true;
  events.push({ type: 'asked' });
  return null;
}

export function putAside(state: QuestState, challenge: Challenge): void {
  challenge.spent += state.tick - state.phaseBegan;
}

/** The reply that a command makes to a challenge on screen, if it makes one. Backing out leads to `behind`. */
export function replyTo(
  turn: Turn,
  challenge: Challenge,
  command: QuestCommand,
  behind: 'choose' | 'explore',
): Reply | null {
  if (command.type === 'answer') return readReply(turn, challenge, command.typed);
  if (command.type === 'hint') return takeHint(turn, challenge);
  if (command.type === 'back') {
    putAside(turn.state, challenge);
    enter(turn.state, { kind: behind });
  }
  return null;
}

/** Puts a reply on the record, and gives what a lesson on it would need. */
export function record({ state, events }: Turn, challenge: Challenge, { shown, ...reply }: Reply): Miss {
  const { problem, move, hinted, spent } = challenge;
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
  const { response, timedOut, mistake } = attempt;
  return { problem, move, response, timedOut, shown, mistake, damage: 0, blocked: false };
}
