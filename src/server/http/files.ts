import { resolve } from 'node:path';
import { Readable } from 'node:stream';
import { buffer, text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';

const LEAST_BYTES_TO_COMPRESS = 2000;
/** The build names these by their contents. */
const NEVER_CHANGES = /^\/(assets|packs)\//;

/** It tells the app that its host has the API, which saves asking hosts that do not. */
const SERVER_MARK = '<meta name="fortune-hunter-server" />';

const compress = promisify(gzip);

async function marked(reply: FastifyReply, payload: unknown): Promise<unknown> {
  const isPage = reply.statusCode === 200 && String(reply.getHeader('content-type')).startsWith('text/html');
  if (!isPage || !(payload instanceof Readable) || reply.request.method === 'HEAD') return payload;
  const page = Buffer.from((await text(payload)).replace('</head>', `${SERVER_MARK}</head>`));
  reply.header('content-length', page.length);
  return Readable.from(page);
}

function shouldCompress(request: FastifyRequest, reply: FastifyReply): boolean {
  if (reply.statusCode !== 200 || !/text|json|javascript/.test(String(reply.getHeader('content-type'))))
    return false;
  reply.header('vary', [reply.getHeader('vary') ?? [], 'Accept-Encoding'].flat().join(', '));
  const accepted = String(request.headers['accept-encoding']);
  return request.method !== 'HEAD' && /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/.test(accepted);
}

/** Sets how long each reply may be cached, and compresses text. A file is compressed once. */
export function packReplies(app: FastifyInstance): void {
  const files = new Map<string, Promise<Buffer>>();

  function compressFile(key: string, stream: Readable): Promise<Buffer> {
    const known = files.get(key);
    if (known) stream.destroy();
    const packed = known ?? buffer(stream).then((bytes) => compress(bytes));
    files.set(key, packed);
    packed.catch(() => files.delete(key));
    return packed;
  }

  app.addHook('onSend', (_request, reply, payload) => marked(reply, payload));
  app.addHook('onSend', async (request, reply, payload) => {
    const file = reply.statusCode < 400 && reply.hasHeader('etag') ? reply.getHeader('etag') : undefined;
    if (file === undefined) reply.header('cache-control', 'no-store');
    else if (NEVER_CHANGES.test(request.url)) reply.header('cache-control', 'max-age=31536000, immutable');
    else reply.header('cache-control', 'no-cache');

    if (!shouldCompress(request, reply)) return payload;
    let packed: Buffer;
    if (payload instanceof Readable) {
      const path = resolve('/', (request.params as Record<'*', string>)['*']).toLowerCase();
      packed = await compressFile(`${path} ${String(file)}`, payload);
    } else if (typeof payload === 'string' && payload.length >= LEAST_BYTES_TO_COMPRESS) {
      packed = await compress(payload, { level: 1 });
    } else return payload;
    reply.header('content-encoding', 'gzip').header('content-length', packed.length);
    return packed;
  });
}

export async function serveFiles(app: FastifyInstance, folder: string): Promise<void> {
  await app.register(fastifyStatic, { root: resolve(folder), cacheControl: false, dotfiles: 'ignore' });
}
