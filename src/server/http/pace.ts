import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Config } from '../config.ts';
import { Refused } from '../refused.ts';

/** Gives what counts a request against its caller's allowance for the minute, and refuses one that is over it. */
export function paceBy(
  app: FastifyInstance,
  { requestsAMinute }: Config,
  callerOf: (request: FastifyRequest) => string,
): (request: FastifyRequest) => Promise<void> {
  const count = app.createRateLimit({ max: requestsAMinute, timeWindow: 60_000, keyGenerator: callerOf });
  return async (request) => {
    const used = await count(request);
    if (!used.isAllowed && used.isExceeded) throw new Refused('slow-down', 'Too many requests.', used.ttl);
  };
}
