import { enterKey, overheardProblem } from './entries.ts';
import { Explorer } from './explorer.ts';
import { playShapes } from './shapes.ts';
import { look, type Sight } from './sight.ts';
import { isFact, solve } from './solve.ts';
import type { Tab } from './tab.ts';

const MOST_STEPS = 2000;
const WORTH_USING = ['use.chest', 'use.teleporter', 'use.fortune', 'use.sleeping-exit'];

/** Plays the quest from what the screen shows. For a problem that is no plain fact, it overhears the key. */
export class Player {
  /** Every answer that it has given. */
  readonly answers: { problem: string; response: string }[] = [];

  constructor(private readonly tab: Tab) {}

  look(): Promise<Sight> {
    return look(this.tab.page);
  }

  /** Plays on until it sees the named screen, or a sight that `goal` accepts. It skips the story, and other screens get their default choice. */
  async playUntil(
    goal: string | ((sight: Sight) => boolean),
    how: 'right' | 'wrong' = 'right',
  ): Promise<Sight> {
    const { say, hands } = this.tab;
    let explorer = new Explorer(say);
    for (let step = 0; step < MOST_STEPS; step++) {
      const sight = await this.look();
      if (typeof goal === 'string' ? sight.screen === goal : goal(sight)) return sight;
      if (sight.screen === 'quest/puzzle') await playShapes(this.tab);
      else if (sight.screen === 'quest/story') await hands.press('x');
      else if (sight.problem) await this.reply(sight.problem, how);
      else if (sight.screen !== 'quest/explore' || WORTH_USING.some((key) => say(key) === sight.use)) {
        if (['quest/level-done', 'quest/defeat'].includes(sight.screen)) explorer = new Explorer(say);
        await hands.press('check');
      } else await hands.press(explorer.next(sight));
    }
    throw new Error(`${MOST_STEPS} steps did not reach ${String(goal)}.`);
  }

  /** Plays on to the next problem, and gives its words. */
  async reachProblem(): Promise<string> {
    return (await this.playUntil(({ problem }) => problem !== '')).problem;
  }

  /** Plays on to the next problem, and answers it. */
  async answer(how: 'right' | 'wrong' = 'right'): Promise<void> {
    await this.reply(await this.reachProblem(), how);
  }

  private async reply(problem: string, how: 'right' | 'wrong'): Promise<void> {
    if (how === 'right' && !isFact(problem)) {
      const overheard = await overheardProblem(this.tab);
      this.answers.push({ problem, response: overheard.answer });
      return enterKey(this.tab, overheard);
    }
    const response = how === 'right' ? solve(problem) : `${solve(problem)}1`;
    this.answers.push({ problem, response });
    await this.tab.hands.answer(response);
  }
}
