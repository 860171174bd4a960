import * as z from 'zod/mini';
import { ACCOUNTS } from '../../../formats/api/accounts.ts';
import { MOST_QUESTIONS_A_REQUEST, QUIZ, questionFrom, severalSchema } from '../../../formats/api/quiz.ts';
import { type Send, type Source, SourceFault } from './request.ts';

const GAP_MS = 100;
/** More would not fit in an address. */
const MOST_EXCLUDED = 300;

const tokenSchema = z.object({ token: z.string() });

export const isPeer = (address: string): boolean =>
  /\/api\/(questions|external)\b/.test(new URL(address).pathname);

/** Draws on another Fortune Hunter server. The key is `username:password` of an account there, or its token. */
export function peerSource(address: string, key: string | null): Source {
  const [username, ...password] = (key ?? '').split(':');
  const canSignIn = password.length > 0;
  let token = canSignIn ? null : key;

  async function signIn(send: Send): Promise<void> {
    const { status, body } = await send(new URL(ACCOUNTS.login.path, address), {
      body: { username, password: password.join(':') },
    });
    token = tokenSchema.safeParse(body).data?.token ?? null;
    if (token === null) throw new SourceFault(`sign-in status ${status}`);
  }

  return {
    gapMs: GAP_MS,
    offers: ({ category }) => category === null,
    async fetch(send, { difficulty, topic }, held) {
      const url = new URL(QUIZ.random.path, address);
      const excluded = held.slice(-MOST_EXCLUDED).map((question) => question.external_id);
      const query = { difficulty, topic, count: MOST_QUESTIONS_A_REQUEST, exclude_ids: excluded.join() };
      for (const [name, value] of Object.entries(query)) if (value) url.searchParams.set(name, String(value));
      let reply = token === null && canSignIn ? null : await send(url, { token });
      if (!reply || (reply.status === 401 && canSignIn)) {
        await signIn(send);
        reply = await send(url, { token });
      }
      const questions = severalSchema.safeParse(reply.body).data?.questions;
      if (reply.status !== 200 || !questions) throw new SourceFault(`status ${reply.status}`);
      return questions
        .slice(0, MOST_QUESTIONS_A_REQUEST)
        .filter((question) => questionFrom(question).answer < questionFrom(question).options.length)
        .map((question) => ({
          ...question,
          external_id: question.id.slice(0, 40),
          credit: question.credit ?? `Fortune Hunter at ${url.hostname}`,
        }));
    },
  };
}
