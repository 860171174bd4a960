import { createRandom } from '../../../engine/core/random.ts';
import { TICKS_PER_SECOND } from '../../../engine/core/rules.ts';
import { Run } from '../../../engine/core/run.ts';
import { type Quest, questRules } from '../rules/quest.ts';
import type { QuestSetup, QuestState } from '../rules/state.ts';
import type { Bot } from './bots.ts';
import { decide } from './decide.ts';
import { Scorecard } from './scorecard.ts';

const RESTARTS_A_LEVEL = 5;
/** A bot that has answered this many problems in one level is getting nowhere. */
const PROBLEMS_A_LEVEL = 600;
const THINKING_TICKS = 8 * TICKS_PER_SECOND;
const PRESS_TICKS = 20;
/** Far more than any game needs: reaching it means that the rules have trapped the bot. */
const MOST_COMMANDS = 200_000;

export interface Playthrough {
  run: Run<Quest>;
  won: boolean;
  card: Scorecard;
}

const isWon = ({ phase }: QuestState): boolean => phase.kind === 'won';

/** Plays until the game is won or `isDone` says so, or until a level has used up the bot's patience. */
export function playQuest(bot: Bot, setup: QuestSetup, seed: number, isDone = isWon): Playthrough {
  const run = new Run(questRules, setup, seed);
  const { state } = run;
  const hand = { bot, mind: bot.mind(seed), random: createRandom(~seed) };
  const card = new Scorecard();
  const hasGivenUp = (): boolean => {
    const { defeats, problems } = card.of(state.level.id);
    return defeats > RESTARTS_A_LEVEL || problems > PROBLEMS_A_LEVEL;
  };

  for (let commands = 0; !isDone(state) && !isWon(state) && !hasGivenUp(); commands++) {
    if (commands === MOST_COMMANDS) throw new Error(`Seed ${seed} is stuck in "${state.level.id}".`);
    const command = decide(hand, state);
    const effort = command?.type === 'answer' ? THINKING_TICKS : PRESS_TICKS;
    const ticks = command ? effort : (run.nextTick() ?? state.tick + 1) - state.tick;
    const level = state.level.id;
    const events = run.advance(state.tick + ticks, command ? [command] : []);
    card.add({ level, command, ticks, events }, state);
  }
  return { run, won: isWon(state), card };
}
