import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { Refused, STATUSES } from '../refused.ts';

const MOST_DEPTH = 40;
const MOST_MESSAGE_LENGTH = 300;

/** What may be logged of an error. A database's messages and details can quote the values of a row. */
export function describeError(error: unknown): { type: string; code: unknown; at: string[] } {
  if (!(error instanceof Error)) return { type: typeof error, code: undefined, at: [] };
  const frames = (error.stack ?? '').replace(error.message, '').match(/(?<=^ {4}at ).*/gm) ?? [];
  return { type: error.constructor.name, code: 'code' in error ? error.code : undefined, at: frames };
}

function refusalOf(error: FastifyError, request: FastifyRequest): Refused {
  const status = error.statusCode ?? 500;
  if (error instanceof Refused) return error;
  if (status === 413)
    return new Refused('too-big', `The body has more than ${request.routeOptions.bodyLimit} bytes.`);
  if (status === 415) return new Refused('invalid', 'Send the body as application/json.');
  if (status === 403 || status === 404) return new Refused('not-found', 'There is nothing at this address.');
  if (status < 500) return new Refused('invalid', error.message.slice(0, MOST_MESSAGE_LENGTH));
  request.log.error({ failure: describeError(error) }, 'failed');
  return new Refused('failed', 'The server failed. Its log says where.');
}

export function sendRefusal(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const { refusal, message, waitMs } = refusalOf(error, request);
  if (waitMs !== undefined) reply.header('retry-after', Math.ceil(waitMs / 1000));
  if (STATUSES[refusal] === 401) reply.header('www-authenticate', 'Bearer');
  reply.code(STATUSES[refusal]).type('application/json').send({ error: refusal, message });
}

function isDeeper(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((part) => isDeeper(part, depth - 1));
}

/** Makes every failure a refusal, and JSON the only kind of body. */
export function refuseClearly(app: FastifyInstance): void {
  app.setErrorHandler(sendRefusal);
  app.setNotFoundHandler(() => {
    throw new Refused('not-found', 'There is nothing at this address.');
  });
  const parse = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, text, done) => {
    // Some clients name the type on every request, even one that has no body.
    if (text === '') return done(null, undefined);
    parse(request, text, (error, body: unknown) => {
      if (isDeeper(body, MOST_DEPTH))
        done(new Refused('invalid', `The body is over ${MOST_DEPTH} levels deep.`));
      else done(error, body);
    });
  });
}
