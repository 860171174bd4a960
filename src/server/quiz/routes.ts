import { type Progress, QUIZ } from '../../formats/api/quiz.ts';
import type { Account } from '../accounts/tokens.ts';
import type { Context } from '../context.ts';
import type { Route } from '../http/route.ts';
import { Refused } from '../refused.ts';
import { changeSave, readSaves } from '../sync/saves.ts';
import { questionRoutes, requireOwn } from './question-routes.ts';
import { GAME, progressOf, saveIn } from './saved.ts';
import { withStanding } from './standing.ts';

interface Change {
  account: Account;
  params: { user_id: string };
  body: Parameters<typeof withStanding>[1];
}

export function quizRoutes(route: Route, context: Context): void {
  const { database } = context;

  async function change({ account, params, body }: Change): Promise<Progress> {
    requireOwn(account, params.user_id);
    if (Object.keys(body).length === 0)
      throw new Refused(
        'invalid',
        `Give at least one of ${Object.keys(QUIZ.saveProgress.body.shape).join(', ')}.`,
      );
    const held = await database.write((queries) =>
      changeSave(queries, context, account, GAME, (slots) => ({
        save: withStanding(saveIn(slots), body),
        resume: null,
      })),
    );
    return progressOf(account.id, held);
  }

  route(QUIZ.progress, async ({ account, params }) => {
    requireOwn(account, params.user_id);
    return progressOf(account.id, (await readSaves(database.queries, account.id, GAME)).pop());
  });
  route(QUIZ.saveProgress, change);
  route(QUIZ.setRoom, change);
  route(QUIZ.setBrightness, change);
  questionRoutes(route, context);
}
