import { readFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import type { Attempt } from '../../src/formats/answer.ts';
import type { Endpoint } from '../../src/formats/api/endpoint.ts';
import { type SentAnswer, SYNC } from '../../src/formats/api/sync.ts';
import { CHILDREN } from '../../src/game/learning/simulated/children.ts';
import { lessons, wholeCurriculum } from '../../src/game/learning/simulated/lessons.ts';
import type { Connection } from '../../src/storage/sync/client.ts';

const SIMULATED = 1000;
const ANSWERS_A_DAY = 50;
const DAY_MS = 86_400_000;
const FIRST_DAY = 20_000;

const CHECKPOINT: unknown = JSON.parse(readFileSync('tests/fixtures/saves/quest-v2.json', 'utf8'));

/** What a simulated child answers across the whole curriculum. */
export function simulateAttempts(): Attempt[] {
  return Array.from(lessons(CHILDREN.average(1), wholeCurriculum(1), 1, SIMULATED), ({ attempt }) => attempt);
}

/** A browser with connections of its own. It reads replies without parsing them, to spare the cores. */
export class Device {
  private readonly agent = new Agent({ keepAlive: true });
  private sequence = 0;
  private saves = 0;

  constructor(
    private readonly connection: Connection,
    private readonly id: string,
    private readonly attempts: Attempt[],
    private readonly firstAttempt = 0,
  ) {}

  send({ method }: Endpoint, path: string, body?: unknown): Promise<void> {
    const { server, token } = this.connection;
    const headers = {
      'accept-encoding': 'gzip',
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body !== undefined && { 'content-type': 'application/json' }),
    };
    return new Promise((done, failed) => {
      request(server + path, { method, headers, agent: this.agent }, (reply) => {
        const refusal = (): Error => new Error(`${method} ${path}: ${reply.statusCode}`);
        reply.resume().on('end', () => (reply.statusCode === 200 ? done() : failed(refusal())));
      })
        .on('error', failed)
        .end(body === undefined ? undefined : JSON.stringify(body));
    });
  }

  answer(count = 1): Promise<void> {
    const answers = Array.from({ length: count }, () => this.nextAnswer());
    return this.send(SYNC.sendAnswers, SYNC.sendAnswers.path, { answers });
  }

  save(): Promise<void> {
    const body = { lineage: { [this.id]: ++this.saves }, slots: { save: CHECKPOINT, resume: CHECKPOINT } };
    return this.send(SYNC.sendSave, SYNC.sendSave.path.replace(':game', 'quest'), body);
  }

  poll(): Promise<void> {
    return this.send(SYNC.state, SYNC.state.path);
  }

  hangUp(): void {
    this.agent.destroy();
  }

  private nextAnswer(): SentAnswer {
    const sequence = ++this.sequence;
    const attempt = this.attempts[(this.firstAttempt + sequence) % this.attempts.length];
    if (!attempt?.posed) throw new Error('A simulated attempt is of a generated problem.');
    const day = FIRST_DAY + Math.floor(sequence / ANSWERS_A_DAY);
    const place = { id: `${this.id}-${sequence}`, device: this.id, sequence, time: day * DAY_MS + sequence };
    return { ...attempt, ...place, game: 'quest', durationMs: 5000, posed: { ...attempt.posed, day } };
  }
}
