import { createServer, type IncomingMessage } from 'node:http';
import type { FastifyInstance } from 'fastify';
import { Server } from 'socket.io';
import type { Context } from '../context.ts';
import { describeError } from '../http/errors.ts';
import { answer } from './calls.ts';
import { openDoor } from './door.ts';
import { Line, type RelaySocket } from './line.ts';
import { Peers } from './peers.ts';
import { Switchboard } from './switchboard.ts';

/** The largest drawing, of 3,000 dots, takes 96 KB. */
export const MOST_MESSAGE_BYTES = 100_000;
/** A sleeping phone is noticed in 7 to 12 s. A hidden tab still answers, since answering needs no timer. */
const PING = { pingInterval: 5000, pingTimeout: 7000 };
const KNOCK_MS = 10_000;

/** Serves Doodle Party's sockets. The game itself runs on the main screen, and nothing of it is kept here. */
export function relayParties(app: FastifyInstance, context: Context, addresses: () => string[]): void {
  // Socket.IO would take requests ahead of Fastify's checks, so it is given a server that never listens.
  const io = new Server(createServer(), {
    ...PING,
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: MOST_MESSAGE_BYTES,
    connectTimeout: KNOCK_MS,
  });
  const board: Switchboard = new Switchboard((note) => peers?.post(note));
  const peers = context.database.dialect === 'postgres' ? new Peers(io, context, board) : null;
  const callers = new WeakMap<IncomingMessage, string>();
  const lines = new WeakMap<RelaySocket['conn'], Line>();

  openDoor(app, context, (request, head, address) => {
    callers.set(request, address);
    io.engine.handleUpgrade(request, request.socket, head);
  });
  io.engine.on('connection', (connection: RelaySocket['conn']) => {
    lines.set(connection, new Line(connection, callers.get(connection.request) ?? '', context.config.now));
  });
  io.on('connection', (socket: RelaySocket) => {
    const line = lines.get(socket.conn);
    // A line has one knock, so that the limits on lines are limits on members too.
    if (line?.socket !== null) return void socket.conn.close();
    line.socket = socket.on('disconnect', () => line.hangUp());
    answer(context, board, line, socket, addresses).catch((error: unknown) => {
      if (!context.closing.aborted) app.log.error({ failure: describeError(error) }, 'party');
      line.hangUp();
    });
  });
  app.addHook('onClose', () => (peers ? peers.close(() => io.close()) : io.close()));
}
