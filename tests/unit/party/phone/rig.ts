import { fromPhoneSchema, seatViewSchema } from '../../../../src/formats/party/messages.ts';
import { Guest } from '../../../../src/game/party/view/phone/guest.ts';
import { SteppedClock } from '../../engine/stepped-clock.ts';

/** A round of drawing, unless it is told otherwise. */
export function seatView(changes = {}) {
  return seatViewSchema.parse({
    ...{ mode: 'draw', phase: 'round', paused: false, round: 1, rounds: 3, msLeft: 40_000 },
    ...{ sheet: 1, open: true, name: 'Zoë', avatar: 0, ready: false, standing: 'playing', place: null },
    ...{ gained: 0, points: 0, rank: 1, players: 2, prompt: 'cat', blanks: null, picks: false, guesses: [] },
    ...changes,
  });
}

/** A guest on a link that keeps to the real one's terms, and refuses whatever the relay would. */
export class Rig {
  /** What the main screen has yet to be handed. */
  sent = [];
  links = 0;
  status = 'connecting';
  ears;
  guest;

  constructor(readonly clock = new SteppedClock()) {
    this.guest = new Guest((ears) => {
      this.ears = ears;
      this.status = 'connecting';
      this.links++;
      return {
        send: (message) => this.status === 'open' && this.sent.push(fromPhoneSchema.parse(message)),
        close: () => (this.status = 'closed'),
      };
    }, clock);
    this.guest.connect();
  }

  become(status) {
    this.status = status;
    this.ears.onStatus(status);
  }

  show(changes = {}) {
    this.ears.onMessage({ kind: 'view', view: seatView(changes) });
  }

  refuse(why, offer = null) {
    this.ears.onMessage({ kind: 'refused', why, offer });
  }

  take() {
    return this.sent.splice(0);
  }

  takeKinds() {
    return this.take().map(({ kind }) => kind);
  }
}

export function seated(changes = {}) {
  const rig = new Rig();
  rig.become('open');
  rig.show(changes);
  rig.take();
  return rig;
}
