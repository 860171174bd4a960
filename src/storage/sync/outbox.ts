import * as z from 'zod/mini';
import type { Answer } from '../../formats/answer.ts';
import { ANSWERS_A_REQUEST, type SentAnswer, sentAnswerSchema, SYNC } from '../../formats/api/sync.ts';
import { type Heads, headsOf, headsSchema, lackedBy } from '../../formats/sync/heads.ts';
import { putAnswer, putSummary } from '../answers.ts';
import { playerKey, type Reader } from '../tables.ts';
import { Interruption, type Link } from './link.ts';

/** What the server is known to hold, and the ids of the answers that it would not take. */
const receiptSchema = z.object({ version: z.literal(1), heads: headsSchema, refused: z.array(z.string()) });
const RECEIPT = 'answers';

const rowSchema = z.object({ answer: sentAnswerSchema });

type Place = Pick<Answer, 'id' | 'device' | 'sequence'>;

/** An id spells out its device and number, so the log's keys are enough to compare it with the server's. */
function placeOf(id: string): Place | null {
  const [, device, sequence] = /^(.+)-(\d+)$/.exec(id) ?? [];
  return device ? { id, device, sequence: Number(sequence) } : null;
}

/** Knows which of a player's answers the server lacks, and exchanges answers with it. */
export class Outbox {
  private readonly places = new Map<string, Place>();
  private unsent = new Set<string>();
  private readonly refused = new Set<string>();

  constructor(private readonly player: string) {}

  get size(): number {
    return this.unsent.size + [...this.refused].filter((id) => !this.unsent.has(id)).length;
  }

  /** Picks up where the last visit stopped. What was refused then is offered once more. */
  async load(tables: Reader): Promise<void> {
    const receipt = receiptSchema.safeParse(await tables.get('enrollments', playerKey(this.player, RECEIPT)));
    const { heads = {}, refused = [] } = receipt.data ?? {};
    for (const id of refused) this.refused.add(id);
    await this.compare(tables, heads);
    for (const id of refused) this.unsent.add(id);
  }

  /** Hears of an answer that this tab has stored, and says whether it is a new one. */
  add(id: string): boolean {
    const place = this.places.has(id) ? null : placeOf(id);
    if (!place) return false;
    this.places.set(id, place);
    this.unsent.add(id);
    return true;
  }

  /** Reads the keys again, since another tab may have added some. */
  async compare(tables: Reader, theirs: Heads): Promise<void> {
    const prefix = playerKey(this.player);
    for (const key of await tables.keys('answers', prefix)) this.add(key.slice(prefix.length));
    const retried = [...this.unsent].filter((id) => this.refused.has(id));
    const offered = [...this.places.values()].filter(({ id }) => !this.refused.has(id));
    this.unsent = new Set([...lackedBy(theirs, offered).map(({ id }) => id), ...retried]);
  }

  async send(link: Link): Promise<void> {
    while (this.unsent.size > 0) {
      const ids = [...this.unsent].slice(0, ANSWERS_A_REQUEST);
      const rows = await link.database.read((tables) =>
        Promise.all(ids.map((id) => tables.get('answers', playerKey(this.player, id)))),
      );
      const answers = rows.flatMap((row) => rowSchema.safeParse(row).data?.answer ?? []);
      const readable = new Set(answers.map(({ id }) => id));
      for (const id of ids) if (!readable.has(id)) this.setRefused(id);
      await this.deliver(link, answers);
      await this.keepReceipt(link);
    }
  }

  /** Brings in the answers that only the server has. */
  async fetch(link: Link, theirs: Heads): Promise<void> {
    const held = headsOf([...this.places.values()]);
    for (const [device, { highest, count }] of Object.entries(theirs)) {
      if (held[device]?.highest === highest && held[device].count >= count) continue;
      const reached = held[device]?.highest ?? -1;
      if (reached < highest) await this.fetchAfter(link, device, reached);
      if (reached >= 0 && this.countUpTo(device, highest) < count) await this.fetchAfter(link, device, -1);
    }
    await this.keepReceipt(link);
  }

  private countUpTo(device: string, highest: number): number {
    return [...this.places.values()].filter((place) => place.device === device && place.sequence <= highest)
      .length;
  }

  private async fetchAfter(link: Link, device: string, after: number): Promise<void> {
    const page = await link.ask(SYNC.fetchAnswers, { params: { device_id: device }, query: { after } });
    const answers = page.answers
      .map((answer) => ({ ...answer, id: `${answer.device}-${answer.sequence}`, player: this.player }))
      .filter(({ id }) => !this.places.has(id));
    const stored = await link.write(async (tables) => {
      if (link.database.barToBulk(tables)) return false;
      await Promise.all(answers.map((answer) => putAnswer(tables, answer)));
      if (answers.length > 0) await putSummary(tables, this.player, null);
      return true;
    });
    if (!stored) throw new Interruption('failed');
    // Storing them has put them in the outbox, like any others.
    for (const { id } of answers) this.unsent.delete(id);
    const last = page.answers[page.answers.length - 1];
    if (page.more && last && last.sequence > after) await this.fetchAfter(link, device, last.sequence);
  }

  /** A batch that is refused is halved until the answer at fault is alone. */
  private async deliver(link: Link, answers: SentAnswer[]): Promise<void> {
    const [first, second] = answers;
    if (!first) return;
    if (await link.offer(SYNC.sendAnswers, { body: { answers } })) {
      for (const { id } of answers) for (const ids of [this.unsent, this.refused]) ids.delete(id);
    } else if (second) {
      await this.deliver(link, answers.slice(0, answers.length >> 1));
      await this.deliver(link, answers.slice(answers.length >> 1));
    } else this.setRefused(first.id);
  }

  private setRefused(id: string): void {
    this.unsent.delete(id);
    this.refused.add(id);
  }

  private keepReceipt(link: Link): Promise<void> {
    const taken = [...this.places.values()].filter(({ id }) => !this.unsent.has(id) && !this.refused.has(id));
    const receipt = { version: 1, heads: headsOf(taken), refused: [...this.refused] };
    return link.write((tables) => tables.put('enrollments', playerKey(this.player, RECEIPT), receipt));
  }
}
