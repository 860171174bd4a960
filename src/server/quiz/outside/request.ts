import type { Served } from '../../../formats/api/quiz.ts';
import type { Difficulty } from '../../../formats/questions.ts';

const MOST_REPLY_BYTES = 1_000_000;

/** What is asked of the outside source. */
export interface Want {
  difficulty: Difficulty | null;
  topic: string | null;
  category: number | null;
  count: number;
}

interface Reply {
  status: number;
  /** Undefined if it is not JSON. */
  body: unknown;
}

/** Makes one request when its turn comes. It rejects if there is no whole reply in time. */
export type Send = (url: URL, init?: { token?: string | null; body?: unknown }) => Promise<Reply>;

/** One protocol. */
export interface Source {
  /** The least time between two requests. */
  gapMs: number;
  /** Whether it could have any such questions. */
  offers(want: Want): boolean;
  /** Gives none if it has no more. It rejects with `SourceFault` if it will not say. */
  fetch(send: Send, want: Want, held: readonly Served[]): Promise<Served[]>;
}

/** Its message is safe to log: it holds nothing of the address, the key or the reply's text. */
export class SourceFault extends Error {}

async function textOf({ body }: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > MOST_REPLY_BYTES) throw new SourceFault('reply too large');
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A redirect is not followed, since it would carry the key to a host that nobody configured. */
export async function request(
  url: URL,
  { token, body }: NonNullable<Parameters<Send>[1]>,
  signal: AbortSignal,
): Promise<Reply> {
  const response = await fetch(url, {
    method: body === undefined ? 'GET' : 'POST',
    headers: {
      accept: 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body !== undefined && { 'content-type': 'application/json' }),
    },
    body: body === undefined ? null : JSON.stringify(body),
    redirect: 'manual',
    signal,
  });
  return { status: response.status, body: parsed(await textOf(response)) };
}
