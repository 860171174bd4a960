import type { AddressInfo } from 'node:net';
import rateLimit from '@fastify/rate-limit';
import Fastify, { type FastifyInstance, LogController } from 'fastify';
import { accountRoutes } from './accounts/routes.ts';
import { sweepThrottles } from './accounts/throttle.ts';
import { secretOf } from './accounts/tokens.ts';
import { classRoutes } from './classes/routes.ts';
import type { Config } from './config.ts';
import type { Context } from './context.ts';
import type { Database } from './database/database.ts';
import { roomAddresses } from './http/addresses.ts';
import { siteGuard } from './http/callers.ts';
import { describeError, refuseClearly, sendRefusal } from './http/errors.ts';
import { packReplies, serveFiles } from './http/files.ts';
import { secureHeaders } from './http/headers.ts';
import { describeRoutes } from './http/openapi.ts';
import { MOST_PARAM_LENGTH, routeOn } from './http/route.ts';
import { RelayAwareRequest } from './party/door.ts';
import { relayParties } from './party/relay.ts';
import { quizRoutes } from './quiz/routes.ts';
import { randomId } from './random.ts';
import { keepRecords } from './sync/records.ts';
import { syncRoutes } from './sync/routes.ts';
import { Turns } from './turns.ts';

const REQUEST_MS = 120_000;
const SWEEP_MS = 600_000;

export function portOf(app: FastifyInstance): number {
  return (app.server.address() as AddressInfo | null)?.port ?? 0;
}

/** A line holds the route's pattern and never the address as it was typed, which could hold anything. */
function logRequests(app: FastifyInstance): void {
  app.addHook('onResponse', async ({ log, method, routeOptions }, { statusCode, elapsedTime }) => {
    log.info({ method, route: routeOptions.url, status: statusCode, ms: Math.round(elapsedTime) }, 'request');
  });
}

/** The whole server but for its socket. Closing it leaves the database open. */
export async function buildApp(config: Config, database: Database): Promise<FastifyInstance> {
  const app: FastifyInstance = Fastify({
    http: { IncomingMessage: RelayAwareRequest },
    ...(config.tls && { https: { ...config.tls, IncomingMessage: RelayAwareRequest } }),
    logger: config.log !== null && { stream: config.log, base: { pid: process.pid } },
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: config.trustedProxies.length > 0 && config.trustedProxies,
    requestTimeout: REQUEST_MS,
    routerOptions: { maxParamLength: 10 * MOST_PARAM_LENGTH },
    frameworkErrors: sendRefusal,
    return503OnClosing: false,
  });
  const closing = new AbortController();
  const context: Context = {
    config,
    database,
    secret: await secretOf(config, database),
    log: app.log,
    device: `server-${randomId().slice(0, 12)}`,
    closing: closing.signal,
    guesses: new Turns(),
  };

  logRequests(app);
  refuseClearly(app);
  packReplies(app);
  await secureHeaders(app, config);
  const guard = siteGuard(config);
  app.addHook('onRequest', async (request) => guard(request));
  await app.register(rateLimit, { global: false });
  await describeRoutes(app);

  const route = routeOn(app, context);
  const records = keepRecords(context);
  const addresses = (): string[] => roomAddresses(config, portOf(app));
  accountRoutes(route, context);
  classRoutes(route, context, records, addresses);
  syncRoutes(route, context, records);
  quizRoutes(route, context);
  relayParties(app, context, addresses);
  if (config.appFolder !== null) await serveFiles(app, config.appFolder);

  const sweeper = setInterval(() => {
    sweepThrottles(context).catch((error: unknown) =>
      app.log.error({ failure: describeError(error) }, 'sweep'),
    );
  }, SWEEP_MS).unref();
  app.addHook('preClose', async () => {
    clearInterval(sweeper);
    closing.abort();
  });
  // A connection that was busy when closing began would otherwise be kept alive.
  app.addHook('onSend', async (_, reply) => {
    if (closing.signal.aborted) reply.header('connection', 'close');
  });
  app.addHook('onClose', () => records.finish());
  await app.ready();
  return app;
}
