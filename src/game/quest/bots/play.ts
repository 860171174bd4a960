import { createRandom, type Random } from '../../../engine/core/random.ts';
import { TICKS_PER_SECOND } from '../../../engine/core/rules.ts';
import { Run } from '../../../engine/core/run.ts';
import { FULL_HEALTH } from '../rules/hero.ts';
import { currentLevel } from '../rules/lookup.ts';
import { type Quest, questRules } from '../rules/quest.ts';
import type { QuestCommand, QuestSetup, QuestState } from '../rules/state.ts';
import type { Bot } from './bots.ts';
import { nextMove } from './navigate.ts';

export const RESTARTS_A_LEVEL = 3;
const THINKING_TICKS = 8 * TICKS_PER_SECOND;
const PRESS_TICKS = 20;
/** Far more than any game needs: reaching it means that the rules have trapped the bot. */
const MOST_COMMANDS = 50_000;

export interface Playthrough {
  run: Run<Quest>;
  won: boolean;
  levelsFinished: number;
  problems: number;
  defeats: number;
}

function usefulItem({ hero, content }: QuestState): string | undefined {
  return Object.keys(hero.items).find((id) => {
    const item = content.items[id];
    return item && hero.items[id] && (item.effect !== 'heal' || hero.health <= FULL_HEALTH / 2);
  });
}

/** What a bot does now, or null while an animation plays. */
export function decide(bot: Bot, state: QuestState, random: Random): QuestCommand | null {
  const challenge = state.battle?.challenge;
  switch (state.phase.kind) {
    case 'explore':
      return nextMove(currentLevel(state), state.progress);
    case 'choose': {
      const item = usefulItem(state);
      return item === undefined ? { type: 'attack' } : { type: 'item', item };
    }
    case 'problem':
      return challenge ? { type: 'answer', typed: bot.answer(challenge.problem, random) } : null;
    case 'lesson':
    case 'level-done':
    case 'round-done':
    case 'defeated':
      return { type: 'continue' };
    default:
      return null;
  }
}

/** Plays until the dungeon is won, or until a level has used up its restarts. */
export function playQuest(bot: Bot, setup: QuestSetup, seed: number): Playthrough {
  const run = new Run(questRules, setup, seed);
  const { state } = run;
  const random = createRandom(~seed);
  const defeatedIn: string[] = [];
  const hasGivenUp = (): boolean =>
    defeatedIn.filter((level) => level === state.level).length > RESTARTS_A_LEVEL;
  let problems = 0;

  for (let commands = 0; state.phase.kind !== 'won' && !hasGivenUp(); commands++) {
    if (commands === MOST_COMMANDS) throw new Error(`Seed ${seed} is stuck in "${state.level}".`);
    const command = decide(bot, state, random);
    const events = command
      ? run.advance(state.tick + (command.type === 'answer' ? THINKING_TICKS : PRESS_TICKS), [command])
      : run.advance(run.nextTick() ?? state.tick + 1);
    for (const { type } of events) {
      if (type === 'answered') problems++;
      if (type === 'defeated') defeatedIn.push(state.level);
    }
  }
  const won = state.phase.kind === 'won';
  return { run, won, levelsFinished: state.finishedLevels.length, problems, defeats: defeatedIn.length };
}
