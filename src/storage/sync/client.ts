import type * as z from 'zod/mini';
import { type Endpoint, type ParamsIn, type Refusal, refusalSchema } from '../../formats/api/endpoint.ts';
import type { Result } from '../../formats/versioned.ts';

const PATIENCE_MS = 30_000;

/** `unreachable` also stands for a reply that is not from a server of ours. */
export type CallError = Refusal | 'unreachable';

export interface Connection {
  /** The server's origin, such as `http://192.168.1.4:4173`. */
  server: string;
  token?: string | undefined;
}

type Part<Of, Name extends string> =
  Of extends Record<Name, infer Schema extends z.ZodMiniType> ? Record<Name, z.output<Schema>> : unknown;

export type Request<Of extends Endpoint> = Part<Of, 'body'> &
  Part<Of, 'query'> &
  ([ParamsIn<Of['path']>] extends [never] ? unknown : { params: Record<ParamsIn<Of['path']>, string> });

interface Parts {
  params?: Record<string, string>;
  query?: Record<string, unknown>;
  body?: unknown;
}

function addressOf(server: string, path: string, { params = {}, query = {} }: Parts): string {
  const filled = path.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(params[name] ?? ''));
  const url = new URL(filled, server);
  for (const [name, value] of Object.entries(query))
    if (value !== undefined) url.searchParams.set(name, String(value));
  return url.href;
}

/** Calls the classroom server. It never rejects. */
export async function call<Of extends Endpoint>(
  { server, token }: Connection,
  endpoint: Of,
  request: Request<Of>,
): Promise<Result<z.output<Of['reply']>, CallError>> {
  const parts = request as Parts;
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    const response = await fetch(addressOf(server, endpoint.path, parts), {
      method: endpoint.method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(endpoint.body && { 'content-type': 'application/json' }),
      },
      body: endpoint.body && JSON.stringify(parts.body),
      cache: 'no-store',
      signal: patience.signal,
    });
    const reply: unknown = await response.json();
    if (!response.ok) return { ok: false, error: refusalSchema.parse(reply).error };
    return { ok: true, value: endpoint.reply.parse(reply) as z.output<Of['reply']> };
  } catch {
    return { ok: false, error: 'unreachable' };
  } finally {
    clearTimeout(timer);
  }
}
