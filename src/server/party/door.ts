import { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { RELAY_PATH } from '../../formats/party/relay.ts';
import type { Context } from '../context.ts';
import { paceBy } from '../http/pace.ts';
import { Refused } from '../refused.ts';

/** Enough for every room that an address may have, with a few phones to spare in each. */
export const MOST_SOCKETS_AN_ADDRESS = 720;
const MOST_SOCKETS = 10_000;
const RETRY_MS = 5000;

/**
 * Once a server listens for upgrades, Node hands it every request that offers one, without its body. Some HTTP
 * clients offer HTTP/2 with each request, so an offer counts only at the relay's address.
 */
export class RelayAwareRequest extends IncomingMessage {
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && this.method === 'GET' && this.url?.startsWith(`${RELAY_PATH}?`) === true;
  }

  set upgrade(offers: boolean) {
    this.offersUpgrade = offers;
  }
}

/**
 * Takes each WebSocket handshake through Fastify like any other request, so that the Host and Origin checks and
 * the rules for proxies apply to it. Closing the server cuts every socket.
 */
export function openDoor(
  app: FastifyInstance,
  { config, closing }: Context,
  enter: (request: IncomingMessage, head: Buffer, address: string) => void,
): void {
  const heads = new WeakMap<IncomingMessage, Buffer>();
  const sockets = new Set<Socket>();
  const counts = new Map<string, number>();
  const pace = paceBy(app, config, ({ ip }) => `party ${ip}`);

  function count(address: string, change: number): void {
    const sum = (counts.get(address) ?? 0) + change;
    if (sum === 0) counts.delete(address);
    else counts.set(address, sum);
  }

  app.server.on('upgrade', (request: IncomingMessage, socket: Socket, head: Buffer) => {
    if (closing.aborted) return void socket.destroy();
    sockets.add(socket.on('error', () => socket.destroy()).once('close', () => sockets.delete(socket)));
    heads.set(request, head);
    const response = new ServerResponse(request).once('finish', () => socket.destroySoon());
    response.shouldKeepAlive = false;
    try {
      response.assignSocket(socket);
    } catch {
      // The handshake was sent behind a request that has not been answered yet.
      return void socket.destroy();
    }
    app.routing(request, response);
  });

  app.get(RELAY_PATH, { schema: { hide: true } }, async (request, reply) => {
    const { raw, ip } = request;
    const head = heads.get(raw);
    if (!head) throw new Refused('invalid', 'This address is for Socket.IO, over a WebSocket.');
    await pace(request);
    if (sockets.size > MOST_SOCKETS || (counts.get(ip) ?? 0) >= MOST_SOCKETS_AN_ADDRESS)
      throw new Refused('slow-down', 'Too many connections.', RETRY_MS);
    reply.hijack();
    if (raw.socket.destroyed) return;
    reply.raw.detachSocket(raw.socket);
    count(ip, 1);
    raw.socket.once('close', () => count(ip, -1));
    enter(raw, head, ip);
  });

  closing.addEventListener('abort', () => sockets.forEach((socket) => socket.destroy()));
}
