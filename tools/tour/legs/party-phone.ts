import type { Refusal, SeatView } from '../../../src/formats/party/messages.ts';
import type { Guide } from '../guide.ts';
import { type Leg, type Stop, stop } from '../stop.ts';
import { drawingOf, pretendRelay, relayOf } from './party-host.ts';

const IN_LOBBY: SeatView = {
  ...{ mode: 'draw', phase: 'lobby', paused: false, round: 0, rounds: 5, sheet: 1, open: true, msLeft: null },
  ...{ name: 'WWWWWWWWWWWWWWWW', avatar: 1, ready: false, standing: 'playing', place: null },
  ...{ gained: 0, points: 18, rank: 2, players: 8, prompt: null, blanks: null, picks: false, guesses: [] },
};
const DRAWING = { phase: 'round', round: 2, sheet: 2, msLeft: 32_000, prompt: 'the-eiffel-tower' } as const;
const GUESSING = { ...DRAWING, mode: 'guess' as const, sheet: 4, open: false, prompt: null, blanks: [3, 5] };
const WON = { open: false, standing: 'right', place: 1, gained: 5 } as const;

function tell(changes: Partial<SeatView>, shape?: string): Stop['reach'] {
  return async (guide) => {
    const view = { ...IN_LOBBY, ...changes };
    relayOf(guide).emit('told', { kind: 'view', view });
    if (shape)
      relayOf(guide).emit('told', { kind: 'drawing', sheet: view.sheet, drawing: [...drawingOf(shape)] });
  };
}

function refuse(guide: Guide, why: Refusal, offer: string | null = null): void {
  relayOf(guide).emit('told', { kind: 'refused', why, offer });
}

async function enterRoom(guide: Guide): Promise<void> {
  await relayOf(guide).admit(() => guide.tab.follow('#/room/MWHBKZ'));
  relayOf(guide).emit('host', true);
  refuse(guide, 'unknown');
  await guide.tab.waitFor('party/phone/name');
}

const phone: Leg = {
  name: 'a phone at a party',
  prepare: pretendRelay,
  stops: [
    stop('phone-code', 'party/phone/code', (guide) => guide.tab.follow('#/room')),
    stop('phone-name', 'party/phone/name', enterRoom),
    stop('phone-name-refused', 'party/phone/name', async (guide) => {
      refuse(guide, 'name-unfit', 'Sleepy Otter');
      await guide.tab.page.getByText(guide.tab.say('party.phone.name-unfit')).waitFor();
    }),
    stop('phone-full', 'party/phone/trouble', async (guide) => refuse(guide, 'full')),
    stop('phone-lobby', 'party/phone/lobby .easel-sheet path', tell({}, 'house')),
    stop(
      'phone-starting',
      'party/phone/starting',
      tell({ ...DRAWING, phase: 'starting', open: false, msLeft: 3000 }),
    ),
    stop('phone-draw', 'party/phone/draw .easel-sheet path', tell(DRAWING, 'ladder')),
    stop('phone-resting', 'party/phone/draw .party-resting', tell({ ...DRAWING, ...WON })),
    stop(
      'phone-results',
      'party/phone/results',
      tell({ ...DRAWING, ...WON, phase: 'results', msLeft: 8000 }),
    ),
    stop(
      'phone-out',
      'party/phone/draw .idle',
      tell({ ...DRAWING, mode: 'royale', rounds: null, sheet: 3, standing: 'out' }),
    ),
    stop(
      'phone-guess',
      'party/phone/guess',
      tell({
        ...GUESSING,
        guesses: [
          { text: 'a wombat', verdict: 'wrong' },
          { text: 'ice crem', verdict: 'close' },
        ],
      }),
    ),
    stop('phone-pick', 'party/phone/guess .party-choice', tell({ ...GUESSING, sheet: 5, picks: true })),
    stop('phone-final', 'party/phone/final', tell({ phase: 'final', open: false, rank: 1 })),
    stop('phone-leave', 'party/phone/leave', async (guide) => {
      // A finger leaves by the badge, where other devices have a button.
      const door = guide.tab.page.locator('.phone-door');
      await ((await door.count()) > 0 ? door.tap() : guide.press('x'));
    }),
  ],
};

export const PHONE_LEGS = [phone];
