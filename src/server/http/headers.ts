import { createHash } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import cors from '@fastify/cors';
import helmet from '@fastify/helmet';
import type { FastifyInstance } from 'fastify';
import { WORKSHEET_CSS } from '../../game/maths/worksheet/style.ts';
import type { Config } from '../config.ts';

const SELF = "'self'";
const NONE = "'none'";
const HALF_A_YEAR_SECONDS = 180 * 24 * 3600;

function hashOf(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

/** Sounds are made in the page, and played from blobs. A question's pictures and the smallest fonts are inline. */
const POLICY = {
  defaultSrc: [NONE],
  scriptSrc: [SELF],
  workerSrc: [SELF],
  manifestSrc: [SELF],
  // The empty sheet is filled by script with the rules for formulas.
  styleSrc: [SELF, hashOf(WORKSHEET_CSS), hashOf('')],
  // KaTeX sizes its arrows and tall brackets by attribute. Such a style can reach no other origin.
  styleSrcAttr: ["'unsafe-inline'"],
  fontSrc: [SELF, 'data:'],
  imgSrc: [SELF, 'data:', 'blob:'],
  mediaSrc: ['data:', 'blob:'],
  baseUri: [NONE],
  formAction: [NONE],
  frameAncestors: [NONE],
};

/** Safari 14 does not count a WebSocket to the page's own host as 'self'. A proxy may replace the Host. */
function ownSockets({ headers: { host = '' } }: IncomingMessage, allowedHosts: string[]): string[] {
  const sources = [`ws://${host}`, `wss://${host}`, ...allowedHosts.map((name) => `wss://${name}`)];
  return [...new Set(sources)].filter((source) => /^wss?:\/\/[a-z\d.-]+(:\d+)?$/i.test(source));
}

export async function secureHeaders(
  app: FastifyInstance,
  { corsOrigins, allowedHosts }: Config,
): Promise<void> {
  const connectSrc = [
    (request: IncomingMessage): string => [SELF, 'blob:', ...ownSockets(request, allowedHosts)].join(' '),
  ];
  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: { ...POLICY, connectSrc } },
    xFrameOptions: { action: 'deny' },
    strictTransportSecurity: false,
    // Over plain http, browsers ignore these two and complain of them.
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
  app.addHook('onRequest', async (request, reply) => {
    // It would hold for every port of the name, so it is not for localhost.
    if (request.protocol !== 'https' || request.hostname === 'localhost') return;
    reply.header('strict-transport-security', `max-age=${HALF_A_YEAR_SECONDS}`);
    reply.header('cross-origin-opener-policy', 'same-origin');
  });
  if (corsOrigins.length > 0)
    await app.register(cors, {
      origin: corsOrigins,
      methods: ['GET', 'POST', 'PUT', 'DELETE'],
      allowedHeaders: ['authorization', 'content-type'],
      exposedHeaders: ['retry-after'],
      maxAge: 7200,
    });
}
