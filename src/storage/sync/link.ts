import type * as z from 'zod/mini';
import type { Endpoint } from '../../formats/api/endpoint.ts';
import type { Database } from '../database.ts';
import type { Tables } from '../tables.ts';
import { call, type CallError, type Request } from './client.ts';
import { type Enrollment, readEnrollment } from './enrollment.ts';

/** These say that the thing asked for is at fault, and that other requests may do better. */
const ABOUT_THE_REQUEST: CallError[] = ['invalid', 'too-big', 'not-found'];

/** Ends an exchange with the server. `left` means that the player has left her class, or this device. */
export class Interruption extends Error {
  constructor(readonly reason: CallError | 'left') {
    super(`Syncing stopped: ${reason}.`);
  }
}

/** One player's line to her server and to her rows, for one exchange. Its calls reject with an `Interruption`. */
export class Link {
  constructor(
    readonly database: Database,
    readonly player: string,
    readonly enrollment: Enrollment,
  ) {}

  /** Gives null if the server will not have this one request. */
  async offer<Of extends Endpoint>(
    endpoint: Of,
    request: Request<Of>,
  ): Promise<z.output<Of['reply']> | null> {
    const { server, token } = this.enrollment;
    const reply = await call({ server, token: token ?? undefined }, endpoint, request);
    if (reply.ok) return reply.value;
    if (ABOUT_THE_REQUEST.includes(reply.error)) return null;
    throw new Interruption(reply.error);
  }

  async ask<Of extends Endpoint>(endpoint: Of, request: Request<Of>): Promise<z.output<Of['reply']>> {
    const reply = await this.offer(endpoint, request);
    if (reply === null) throw new Interruption('failed');
    return reply;
  }

  /** A reply that arrives after the player has gone must not bring her rows back. */
  async write<Value>(work: (tables: Tables) => Promise<Value>): Promise<Value> {
    const done = await this.database.write(async (tables) => {
      const stillHers = (await readEnrollment(tables, this.player))?.id === this.enrollment.id;
      return stillHers ? { value: await work(tables) } : null;
    });
    if (!done) throw new Interruption('left');
    return done.value;
  }
}
