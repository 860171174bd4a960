import * as z from 'zod/mini';
import { createRandom, hashText, shuffled } from '../../../engine/core/random.ts';
import { MOST_QUESTIONS_A_REQUEST, type Served, servedFrom } from '../../../formats/api/quiz.ts';
import { Findings } from '../../../formats/question-file/findings.ts';
import { readTrivia } from '../../../formats/question-file/open-trivia.ts';
import type { Question } from '../../../formats/questions.ts';
import { BANK } from '../bank.ts';
import { type Send, type Source, SourceFault, type Want } from './request.ts';

const CREDIT = 'Open Trivia DB (opentdb.com), CC BY-SA 4.0';
/** It allows one request in five seconds. The rest is for a request that was slow to arrive. */
const GAP_MS = 5200;
const MOST_TRIES = 5;
const CODES = { success: 0, tooFew: 1, unknownToken: 3, tokenUsedUp: 4, rateLimited: 5 };

const replySchema = z.object({
  response_code: z.int(),
  results: z.optional(z.array(z.unknown())),
  token: z.optional(z.string().check(z.maxLength(200))),
});

/** The right option always comes first, which a caller that shows them in order would give away. */
function mixed(question: Question): Question {
  if (question.kind !== 'choice' || question.ordered) return question;
  const options = shuffled(createRandom(hashText(question.prompt)), question.options);
  return { ...question, options, answer: options.indexOf(question.options[question.answer] ?? '') };
}

function servedIn(results: unknown[]): Served[] {
  const findings = new Findings();
  readTrivia(results.slice(0, MOST_QUESTIONS_A_REQUEST), '', findings);
  if (results.length > 0 && findings.questions.length === 0) throw new SourceFault('no readable question');
  return findings.questions
    .flatMap((question) => servedFrom(mixed(question)) ?? [])
    .map((one) => ({ ...one, credit: CREDIT }));
}

/** Speaks Open Trivia DB's protocol. Parameters in the address, such as a category, hold for every request. */
export function triviaSource(address: string, key: string | null): Source {
  const base = new URL(address);
  if (base.pathname === '/') base.pathname = '/api.php';
  /** The session token, which keeps questions from coming twice. Null if the source gives none. */
  let session: string | null | undefined;

  function addressFor({ difficulty, category }: Want, amount: number): URL {
    const url = new URL(base);
    url.searchParams.set('amount', String(amount));
    for (const [name, value] of Object.entries({ difficulty, category, token: session }))
      if (value && !url.searchParams.has(name)) url.searchParams.set(name, String(value));
    return url;
  }

  async function newSession(send: Send): Promise<string | null> {
    const { body } = await send(new URL('api_token.php?command=request', base), { token: key });
    return replySchema.safeParse(body).data?.token ?? null;
  }

  return {
    gapMs: GAP_MS,
    // It has no category for any of the bank's topics, and nothing above hard.
    offers: ({ difficulty, topic }) =>
      difficulty !== 'very-hard' &&
      difficulty !== 'expert' &&
      !BANK.some((question) => question.topic === topic),
    async fetch(send, want, held) {
      // The first request is the least that will do, since a token or a refusal would cost the caller a turn.
      const amounts = [...new Set([...(held.length > 0 ? [MOST_QUESTIONS_A_REQUEST] : []), want.count, 1])];
      for (let tries = 0; tries < MOST_TRIES; tries++) {
        const [amount] = amounts;
        if (amount === undefined) return [];
        if (session === undefined && held.length > 0) session = await newSession(send);
        const { status, body } = await send(addressFor(want, amount), { token: key });
        const reply = replySchema.safeParse(body).data;
        const code = reply?.response_code;
        if (status === 429 || code === CODES.rateLimited) continue;
        if (status !== 200 || !reply) throw new SourceFault(`status ${status}`);
        if (code === CODES.success) return servedIn(reply.results ?? []);
        if (code === CODES.tooFew || code === CODES.tokenUsedUp) amounts.shift();
        else if (code === CODES.unknownToken && session) session = undefined;
        else throw new SourceFault(`response code ${code}`);
      }
      throw new SourceFault('refused too often');
    },
  };
}
