import type { FastifyInstance, FastifyRequest } from 'fastify';
import * as z from 'zod/mini';
import { type Caller, type Endpoint, type ParamsIn, refusalSchema } from '../../formats/api/endpoint.ts';
import { type Account, accountOf, requireFullToken } from '../accounts/tokens.ts';
import type { Context } from '../context.ts';
import { Refused } from '../refused.ts';
import { requirePrivate, type Whence, whenceOf } from './callers.ts';
import { paceBy } from './pace.ts';

export const MOST_PARAM_LENGTH = 200;
const MOST_BODY_BYTES = 64_000;

export const DONE = { ok: true } as const;

const WHO: Record<Caller, string> = {
  anyone: 'It needs no token.',
  member: "It takes an adult's or a pupil's token.",
  adult: "It takes an adult's token.",
  pupil: "It takes a pupil's token.",
};

const paramSchema = z.string().check(z.regex(/^[^\0]+$/), z.maxLength(MOST_PARAM_LENGTH));

type Parsed<Of, Part extends string> =
  Of extends Record<Part, infer Schema extends z.ZodMiniType> ? z.output<Schema> : undefined;

/** A request that has passed its endpoint's checks. */
interface Call<Of extends Endpoint> {
  account: Of['who'] extends 'anyone' ? undefined : Account;
  params: Record<ParamsIn<Of['path']>, string>;
  query: Parsed<Of, 'query'>;
  body: Parsed<Of, 'body'>;
  whence: Whence;
}

interface RouteOptions {
  bodyBytes?: number;
  /** The handler's reply is large, and is made of parts that have passed their schemas. */
  isReplyChecked?: boolean;
}

/** Serves an endpoint. Its handler returns the reply or throws `Refused`. */
export type Route = <Of extends Endpoint>(
  endpoint: Of,
  handle: (call: Call<Of>) => Promise<z.output<Of['reply']>>,
  options?: RouteOptions,
) => void;

export function routeOn(app: FastifyInstance, context: Context): Route {
  const { config } = context;
  const accounts = new WeakMap<FastifyRequest, Account>();
  const pace = paceBy(app, config, (request) => accounts.get(request)?.id ?? request.ip);

  async function identify(request: FastifyRequest, who: Caller): Promise<void> {
    if (who === 'anyone') return;
    const account = await accountOf(context, request.headers.authorization);
    if (account.role === 'adult') requirePrivate(whenceOf(request, config));
    if (who !== 'member' && who !== account.role) throw new Refused('forbidden', WHO[who]);
    if (who === 'adult') requireFullToken(account);
    accounts.set(request, account);
  }

  return (endpoint, handle, { bodyBytes = MOST_BODY_BYTES, isReplyChecked = false } = {}) => {
    const { method, path, who, summary, query, body, reply } = endpoint;
    const params = (path.match(/(?<=:)\w+/g) ?? []).map((name) => [name, paramSchema] as const);
    app.route({
      method,
      url: path,
      bodyLimit: bodyBytes,
      schema: {
        summary,
        description: body ? `${WHO[who]} The body has at most ${bodyBytes} bytes.` : WHO[who],
        tags: path.split('/').slice(2, 3),
        security: who === 'anyone' ? [] : [{ bearer: [] }],
        ...(params.length > 0 && { params: z.object(Object.fromEntries(params)) }),
        ...(query && { querystring: query }),
        ...(body && { body }),
        response: { 200: reply, '4xx': refusalSchema },
      },
      ...(isReplyChecked && { serializerCompiler: () => (value: unknown) => JSON.stringify(value) }),
      // This comes before the body is read, so a stranger cannot make the server parse a large one.
      onRequest: (request) => identify(request, who).finally(() => pace(request)),
      handler: (request) =>
        handle({
          account: accounts.get(request),
          params: request.params,
          query: request.query,
          body: request.body,
          whence: whenceOf(request, config),
        } as Call<typeof endpoint>),
    });
  };
}
