import type { Refusal } from '../formats/api/endpoint.ts';

export const STATUSES: Record<Refusal, number> = {
  invalid: 400,
  'signed-out': 401,
  'wrong-password': 401,
  forbidden: 403,
  'needs-invitation': 403,
  'needs-https': 403,
  'not-found': 404,
  taken: 409,
  'class-full': 409,
  removed: 410,
  'too-big': 413,
  'slow-down': 429,
  failed: 500,
};

/** Thrown anywhere under a route, it becomes the reply, and undoes the transaction that it is in. */
export class Refused extends Error {
  readonly refusal: Refusal;
  /** How long the caller should wait before trying again. */
  readonly waitMs: number | undefined;

  constructor(refusal: Refusal, message: string, waitMs?: number) {
    super(message);
    this.refusal = refusal;
    this.waitMs = waitMs;
  }
}
