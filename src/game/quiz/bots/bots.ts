import { between, createRandom, type Random } from '../../../engine/core/random.ts';
import { TICKS_PER_SECOND } from '../../../engine/core/rules.ts';
import type { Run } from '../../../engine/core/run.ts';
import { type Asked, rightReply } from '../rules/asking.ts';
import type { Quiz, QuizView } from '../rules/quiz.ts';
import type { QuizCommand, QuizEvent } from '../rules/state.ts';

/** A bot is a way of answering. All of them walk alike, by the player's commands. */
export type Bot = (asked: Asked, random: Random) => number;

export const BOTS = {
  perfect: rightReply,
  guesser: ({ order }, random) => between(random, 0, order.length > 0 ? order.length - 1 : 99),
} satisfies Record<string, Bot>;

const THINKING_TICKS = 20 * TICKS_PER_SECOND;

/** Gives null while there is nothing to do but wait. */
function decide({ phase, hero, reach }: QuizView, reply: (asked: Asked) => number): QuizCommand | null {
  if (phase.kind === 'asking') return { type: 'answer', reply: reply(phase.asked) };
  if (phase.kind === 'explaining' || phase.kind === 'boss') return { type: 'continue' };
  if (phase.kind !== 'exploring' || hero.stride) return null;
  return { type: typeof reach === 'number' ? 'use' : 'seek' };
}

/** Plays until the run is won or lost, or `stop` says so, and gives all that happened. */
export function play(
  run: Run<Quiz>,
  bot: Bot,
  seed: number,
  stop: (view: QuizView) => boolean = () => false,
): QuizEvent[] {
  const random = createRandom(seed);
  const events: QuizEvent[] = [];
  for (let view = run.view(); !['won', 'lost'].includes(view.phase.kind) && !stop(view); view = run.view()) {
    const command = decide(view, (asked) => bot(asked, random));
    const soon = run.state.tick + (command?.type === 'answer' ? THINKING_TICKS : 1);
    events.push(...(command ? run.advance(soon, [command]) : run.advance(run.nextTick() ?? soon)));
  }
  return events;
}
