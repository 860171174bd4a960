import * as z from 'zod/mini';

/** Who may call an endpoint. `member` is any signed-in account. */
export type Caller = 'anyone' | 'member' | 'adult' | 'pupil';

/** One route of the classroom server. The server, its OpenAPI document and the app all read these. */
export interface Endpoint {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** `:name` stands for a parameter. */
  path: string;
  who: Caller;
  summary: string;
  query?: z.ZodMiniType;
  body?: z.ZodMiniType;
  reply: z.ZodMiniType;
}

/** The names of the parameters in a path. */
export type ParamsIn<Path extends string> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? Name | ParamsIn<Tail>
    : Rest
  : never;

const REFUSALS = [
  'invalid',
  'too-big',
  'not-found',
  /** The token is missing, expired or ended. */
  'signed-out',
  /** The token is a deleted pupil's. */
  'removed',
  'wrong-password',
  'forbidden',
  'taken',
  'needs-invitation',
  'needs-https',
  'class-full',
  'slow-down',
  'failed',
] as const;
export type Refusal = (typeof REFUSALS)[number];

/** The body of every reply that is not a success. Screens word `error`; `message` is for programmers. */
export const refusalSchema = z.object({ error: z.enum(REFUSALS), message: z.string() });

export const doneSchema = z.object({ ok: z.literal(true) });
