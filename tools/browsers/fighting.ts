import type { Answer } from '../../src/formats/answer.ts';
import { readRows } from '../driver/database.ts';
import { look } from '../driver/sight.ts';
import { solve } from '../driver/solve.ts';
import type { Key } from './remote.ts';
import type { Visitor } from './visitor.ts';

/** Waits until the log holds an answer from this game, and demands that all such were marked right. */
export async function expectRightAnswers(visitor: Visitor, game: Answer['game']): Promise<void> {
  const answers = await visitor.until(`an answer from ${game} in the log`, async () => {
    const rows = Object.values(await readRows<{ answer: Answer }>(visitor.page, 'answers'));
    const logged = rows.map(({ answer }) => answer).filter((answer) => answer.game === game);
    return logged.length > 0 && logged;
  });
  const miss = answers.find(({ verdict }) => verdict !== 'right');
  if (miss) throw new Error(`A right answer was marked otherwise: ${JSON.stringify(miss)}`);
}

/** Takes each screen's default choice until a problem is up. Gives false if the `end` screen comes first. */
export async function reachProblem(visitor: Visitor, end?: string): Promise<boolean> {
  const { problem } = await visitor.enterUntil(
    'a problem',
    'main[data-screen]:not([data-busy])',
    async () => {
      const sight = await look(visitor.page);
      return (sight.problem !== '' || sight.screen === end) && sight;
    },
  );
  return problem !== '';
}

/** Works out the fact that is up, types the answer, and sees the creature lose health or fall. */
export async function strike(visitor: Visitor): Promise<void> {
  const health = async (): Promise<number> => Number(await visitor.text('.foe-health'));
  await visitor.waitFor('quest/battle');
  const before = await health();
  const { problem } = await look(visitor.page);
  await visitor.press(...([...solve(problem)] as Key[]), 'Enter');
  await visitor.until(`the answer to "${problem}" to hurt the creature`, async () => {
    const isHurt = (await health()) < before;
    if (await visitor.has('.lesson')) throw new Error(`The answer to "${problem}" was taken for a miss.`);
    return isHurt;
  });
}
