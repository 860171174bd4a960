import type { Clock } from '../../../../engine/clock.ts';
import type { Drawing, Ink } from '../../../../formats/party/ink.ts';
import type { FromPhone, SeatView, ToPhone } from '../../../../formats/party/messages.ts';
import { Watched } from '../../../ui/watched.ts';
import type { PhoneEars, PhoneLink, PhoneStatus } from '../net/links.ts';
import { Sketchbook } from './sketchbook.ts';

/** The main screen says nothing of a claim that it doubts. A yes that comes later than this still counts. */
export const CLAIM_MS = 1500;
/** A `hello` that has had no answer for this long is said again. */
export const HELLO_MS = 4000;

export type Refused = Extract<ToPhone, { kind: 'refused' }>;

/** `made` locks the sheet until the main screen has looked. `doubted` lasts until the drawing changes. */
export type Claim = 'none' | 'made' | 'doubted';

/** Whether this player is in a round that is still theirs to win. */
export function isPlaying({ phase, standing }: SeatView): boolean {
  return phase === 'round' && standing === 'playing';
}

/** One phone at one party: all that it says to the main screen, and all that it has heard. */
export class Guest {
  readonly status = new Watched<PhoneStatus>('connecting');
  /** Null until the phone has a seat. It stays through a lost connection. */
  readonly view = new Watched<SeatView | null>(null);
  readonly refused = new Watched<Refused | null>(null);
  /** The name that has been asked for, until the main screen answers. */
  readonly asking = new Watched<string | null>(null);
  readonly claim = new Watched<Claim>('none');
  readonly drawing: Watched<Drawing>;
  /** It may be changed until a name has been sent. */
  language: string | undefined;
  private readonly sketchbook: Sketchbook;
  private link: PhoneLink | null = null;
  private lastName: string | null = null;
  private heardAt = 0;
  private stopGreeting: (() => void) | null = null;
  private stopClaiming: (() => void) | null = null;

  constructor(
    private readonly openLink: (ears: PhoneEars) => PhoneLink,
    private readonly clock: Clock,
  ) {
    this.sketchbook = new Sketchbook((message) => this.link?.send(message), clock);
    this.drawing = this.sketchbook.drawing;
  }

  /** Also takes the seat back from another window, which may have drawn more in the meantime. */
  connect(): void {
    this.close();
    this.unseat();
    this.status.set('connecting');
    this.link = this.openLink({
      onStatus: (status) => this.changeStatus(status),
      onMessage: (message) => this.hear(message),
    });
  }

  /** With no name, it asks once more under the last one. */
  join(name = this.lastName): void {
    this.lastName = name;
    this.asking.set(name);
    this.greet();
  }

  ready(ready: boolean): boolean {
    return this.say({ kind: 'ready', ready });
  }

  /** Drawing goes on without a connection, since the whole sheet is sent when one is back. */
  draw(ink: Ink): void {
    if (!this.view.value?.open || this.claim.value === 'made') return;
    if (this.sketchbook.add(ink)) this.claim.set('none');
  }

  /** The phone's own guesser has named the word. */
  recognize(): void {
    const view = this.view.value;
    if (!view || !isPlaying(view) || this.claim.value !== 'none') return;
    this.claim.set('made');
    this.pressClaim();
  }

  /** Says whether the guess was sent, so that one that was not can stay in its box. */
  guess(text: string): boolean {
    return this.answer((sheet) => ({ kind: 'guess', sheet, text }));
  }

  choose(index: number): boolean {
    return this.answer((sheet) => ({ kind: 'choice', sheet, index }));
  }

  /** What is left of the phase just now, which is less than the latest view says. */
  msLeft(): number {
    const view = this.view.value;
    const since = view?.paused ? 0 : this.clock.now() - this.heardAt;
    return Math.max(0, (view?.msLeft ?? 0) - since);
  }

  /** Gives up the seat. */
  leave(): void {
    this.say({ kind: 'leave' });
    this.close();
  }

  /** Hangs up, and leaves the seat to be taken back. */
  close(): void {
    this.endGreeting();
    this.holdClaim();
    this.sketchbook.close();
    this.link?.close();
    this.link = null;
  }

  private say(message: FromPhone): boolean {
    if (this.status.value !== 'open' || !this.link) return false;
    this.link.send(message);
    return true;
  }

  private answer(messageFor: (sheet: number) => FromPhone): boolean {
    const view = this.view.value;
    return view !== null && isPlaying(view) && !view.paused && this.say(messageFor(view.sheet));
  }

  private changeStatus(status: PhoneStatus): void {
    this.status.set(status);
    this.holdClaim();
    this.greet();
  }

  private greet(): void {
    this.endGreeting();
    if (!this.say({ kind: 'hello', name: this.asking.value, language: this.language })) return;
    this.stopGreeting = this.clock.after(HELLO_MS, () => this.greet());
    this.sketchbook.resend();
  }

  private endGreeting(): void {
    this.stopGreeting?.();
    this.stopGreeting = null;
  }

  private hear(message: ToPhone): void {
    if (message.kind === 'drawing') return this.sketchbook.restore(message.sheet, message.drawing);
    // This answers a `hello` from before the name was typed.
    if (message.kind === 'refused' && message.why === 'unknown' && this.asking.value !== null) return;
    this.endGreeting();
    this.asking.set(null);
    if (message.kind === 'view') return this.see(message.view);
    this.unseat();
    this.refused.set(message);
  }

  private see(view: SeatView): void {
    const before = this.view.value;
    const turned = view.sheet !== before?.sheet;
    if (turned) this.sketchbook.turnTo(view.sheet);
    // Ink that was on its way when the sheet was closed has been turned away.
    else if (view.open && !before.open) this.sketchbook.resend();
    if (turned || !isPlaying(view)) this.dropClaim();
    else if (view.paused) this.holdClaim();
    this.heardAt = this.clock.now();
    this.refused.set(null);
    this.view.set(view);
    this.pressClaim();
  }

  private unseat(): void {
    this.dropClaim();
    this.sketchbook.turnTo(0);
    this.view.set(null);
    this.refused.set(null);
  }

  /** Sends a claim that has been made, once the main screen can hear it and has every stroke. */
  private pressClaim(): void {
    const view = this.view.value;
    if (this.claim.value !== 'made' || this.stopClaiming || this.stopGreeting || !view?.open) return;
    this.sketchbook.flush();
    if (!this.say({ kind: 'claim', sheet: view.sheet })) return;
    this.stopClaiming = this.clock.after(CLAIM_MS, () => {
      this.stopClaiming = null;
      this.claim.set('doubted');
    });
  }

  /** The claim may not have been heard, so it is to be sent again. */
  private holdClaim(): void {
    this.stopClaiming?.();
    this.stopClaiming = null;
  }

  private dropClaim(): void {
    this.holdClaim();
    this.claim.set('none');
  }
}
