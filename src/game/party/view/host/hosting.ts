import { TICK_MS } from '../../../../engine/core/rules.ts';
import type { Update } from '../../../../engine/driver.ts';
import type { Drawing } from '../../../../formats/party/ink.ts';
import type { FromPhone } from '../../../../formats/party/messages.ts';
import { type Language, languageOf } from '../../../../text/languages.ts';
import { Watched } from '../../../ui/watched.ts';
import { applyInk } from '../../rules/ink.ts';
import type { Party } from '../../rules/party.ts';
import { canResume } from '../../rules/snapshot.ts';
import type { Command, PartyEvent, SeatId, Setup, View } from '../../rules/types.ts';
import type { Minds } from '../minds.ts';
import type { HostEars, HostLink, HostStatus, Room } from '../net/links.ts';
import { Claims } from './claims.ts';
import type { Kept } from './kept.ts';
import { Portfolio } from './portfolio.ts';
import { Post } from './post.ts';
import type { RulesWorker } from './rules-worker.ts';
import { type SheetId, Sheets } from './sheets.ts';

/** How many messages of one phone can wait for the rules to answer its `hello`. */
const MOST_WAITING = 50;

export interface Workings {
  rules: Pick<RulesWorker, 'open' | 'send' | 'tick' | 'close' | 'failed'>;
  openLink(token: string | null, ears: HostEars): HostLink;
  minds: Pick<Minds, 'look' | 'draw'>;
  kept: Kept;
  onEvent(event: PartyEvent, view: View): void;
}

/**
 * One party on its main screen: it joins the phones, the rules and the AI. Everything here happens in answer to
 * a message, never on a timer or a frame, so a hidden tab keeps the party going.
 */
export class Hosting {
  readonly status = new Watched<HostStatus>('connecting');
  readonly room = new Watched<Room | null>(null);
  readonly view = new Watched<View | null>(null);
  /** True once the server turns out to have given the kept party's room up. */
  readonly lapsed = new Watched(false);
  readonly failed: Watched<boolean>;
  readonly sheets: Sheets;
  readonly portfolio: Portfolio;
  private readonly claims: Claims;
  private readonly post = new Post((seat, message) => this.link?.send(seat, message));
  /** What a phone has said since a `hello` that the rules have yet to answer. */
  private readonly waiting = new Map<SeatId, FromPhone[]>();
  private readonly languages = new Map<SeatId, Language>();
  private link: HostLink | null = null;
  private key: Pick<Room, 'code' | 'token'> | null = null;
  private viewTick = 0;
  private closed = false;

  private constructor(private readonly workings: Workings) {
    this.failed = workings.rules.failed;
    this.sheets = new Sheets(workings.kept);
    this.portfolio = new Portfolio(workings.minds);
    this.claims = new Claims(workings.minds, this.sheets, (command) => this.send(command));
  }

  /** Goes on with the party that is kept, if there is one, and otherwise opens a new room. */
  static async open(workings: Workings, setup: Omit<Setup, 'resume'>): Promise<Hosting> {
    const found = workings.kept.party();
    const kept = found && canResume(found.snapshot, setup.terms) ? found : null;
    if (!kept) workings.kept.forget();
    const hosting = new Hosting(workings);
    const resumed = kept ? { ...setup, settings: kept.settings, resume: kept.snapshot } : setup;
    try {
      // The first view comes by another way than the answer, and no phone may be heard before it.
      const shown = new Promise<void>((resolve) => hosting.view.watch((view) => view && resolve()));
      await Promise.all([workings.rules.open(resumed, (update) => hosting.receive(update)), shown]);
    } catch (error) {
      workings.rules.close();
      throw error;
    }
    hosting.key = kept;
    hosting.connect();
    return hosting;
  }

  send(command: Command): void {
    if (!this.closed) this.workings.rules.send(command);
  }

  /** What is left of the phase just now, which is less than the latest view says. */
  msLeft(): number {
    const view = this.view.value;
    if (!view?.clock) return 0;
    const since = view.paused ? 0 : (this.workings.rules.tick() - this.viewTick) * TICK_MS;
    return Math.max(0, view.clock.msLeft - since);
  }

  /** The languages that the seated guests read. */
  guestLanguages(): Language[] {
    return [...new Set(this.view.value?.players.flatMap(({ seat }) => this.languages.get(seat) ?? []))];
  }

  /** Takes the room, from another window if one has it. */
  connect(): void {
    this.link?.close();
    this.status.set('connecting');
    this.link = this.workings.openLink(this.key?.token ?? null, {
      onStatus: (status, room) => this.changeStatus(status, room),
      onMessage: (seat, message) => this.hear(seat, message),
      onDropped: (seat) => {
        // A `hello` that is still waiting would bring the phone back, though it has gone.
        this.waiting.get(seat)?.splice(0);
        this.send({ kind: 'dropped', seat });
      },
    });
  }

  save(): void {
    const view = this.view.value;
    if (this.closed || !this.key || !view) return;
    const { code, token } = this.key;
    this.workings.kept.keepParty({ code, token, settings: view.settings, snapshot: view.snapshot });
    this.sheets.save();
  }

  /** Stops here, and leaves the party to be taken up again. */
  close(): void {
    if (this.closed) return;
    this.save();
    this.link?.close();
    this.stop();
  }

  /** Forgets the party. Unless another window has it now, the phones are told that it is over. */
  end(): void {
    if (this.status.value === 'replaced') this.link?.close();
    else this.link?.end();
    this.stop();
    this.workings.kept.forget();
  }

  private stop(): void {
    this.closed = true;
    this.link = null;
    this.workings.rules.close();
  }

  private changeStatus(status: HostStatus, room: Room | null): void {
    if (room && this.key && room.code !== this.key.code) {
      this.end();
      this.lapsed.set(true);
      return;
    }
    if (room) {
      this.key = room;
      this.room.set(room);
      this.save();
    }
    if (this.status.value === 'open' && status !== 'open') {
      for (const messages of this.waiting.values()) messages.splice(0);
      this.send({ kind: 'all-dropped' });
    }
    this.status.set(status);
  }

  private hear(seat: SeatId, message: FromPhone): void {
    const waiting = this.waiting.get(seat);
    if (waiting) {
      if (waiting.length < MOST_WAITING) waiting.push(message);
    } else if (message.kind === 'hello') {
      this.waiting.set(seat, []);
      if (message.language) this.languages.set(seat, languageOf(message.language));
      this.send({ kind: 'hello', name: message.name, seat });
    } else {
      this.hearPlayer(seat, message);
    }
  }

  private hearPlayer(seat: SeatId, message: Exclude<FromPhone, { kind: 'hello' }>): void {
    const player = this.view.value?.players.find((other) => other.seat === seat);
    if (!player || ('sheet' in message && message.sheet !== player.sheet)) return;
    if (message.kind === 'claim') this.claims.hear(player);
    else if (message.kind !== 'ink' && message.kind !== 'drawing') this.send({ ...message, seat });
    else if (!player.open) return;
    else if (message.kind === 'drawing') this.draw(player, message.drawing);
    else this.draw(player, message.inks.reduce<Drawing>(applyInk, this.sheets.of(player).value));
  }

  private draw(id: SheetId, drawing: Drawing): void {
    const inked = drawing.length > 0;
    const wasInked = this.sheets.of(id).value.length > 0;
    this.sheets.set(id, drawing);
    if (inked !== wasInked) this.send({ kind: 'inked', seat: id.seat, sheet: id.sheet, inked });
  }

  private receive({ tick, events, view }: Update<Party>): void {
    this.viewTick = tick;
    this.view.set(view);
    for (const event of events) if (event.kind === 'seated') this.post.forget(event.seat);
    this.post.deliver(view.phones, tick * TICK_MS);
    for (const event of events) {
      this.obey(event, view);
      this.workings.onEvent(event, view);
    }
    this.sheets.discardAllBut([...view.players, ...view.history.flatMap(({ pictures }) => pictures)]);
    const next = view.word ? [{ word: view.word.id, seed: view.word.seed }] : [];
    this.portfolio.want(view.settings.mode === 'guess' ? [...next, ...view.history] : []);
    this.save();
  }

  private obey(event: PartyEvent, view: View): void {
    if (event.kind === 'check') {
      void this.claims.check(event, event.word);
    } else if (event.kind === 'right' && view.settings.mode !== 'guess') {
      const won = this.claims.winner(event.seat);
      if (won) this.draw({ seat: event.seat, sheet: won.sheet }, won.drawing);
    } else if (event.kind === 'refused') {
      this.link?.send(event.seat, { kind: 'refused', why: event.why, offer: event.offer });
      this.hearWaiting(event.seat);
    } else if (event.kind === 'seated') {
      this.hearWaiting(event.seat);
      const player = view.players.find(({ seat }) => seat === event.seat);
      const drawing = player ? this.sheets.of(player).value : [];
      if (player && drawing.length > 0)
        this.link?.send(event.seat, { kind: 'drawing', sheet: player.sheet, drawing: [...drawing] });
    }
  }

  private hearWaiting(seat: SeatId): void {
    const messages = this.waiting.get(seat) ?? [];
    this.waiting.delete(seat);
    for (const message of messages) this.hear(seat, message);
  }
}
