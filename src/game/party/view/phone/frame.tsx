import type { JSX } from 'preact';
import type { SeatView } from '../../../../formats/party/messages.ts';
import { ActionButton } from '../../../ui/action-button.tsx';
import { Glyph } from '../../../ui/glyph.tsx';
import type { Hint } from '../../../ui/hint-bar.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import { useWatched } from '../../../ui/watched.ts';
import { Avatar, avatarColor } from '../parts/avatar.tsx';
import { Clock } from '../parts/clock.tsx';
import type { Guest } from './guest.ts';
import { OUTAGES } from './trouble.tsx';

/** What every screen of a seated phone is given. */
export interface SeatProps {
  guest: Guest;
  view: SeatView;
  onLeave: () => void;
}

function useTouch(): boolean {
  return useWatched(useServices().hands).device === 'touch';
}

/** A finger leaves by the badge, so that no bar of hints takes room from the sheet. */
export function useLeaveHints(): Hint[] {
  return useTouch() ? [] : [{ action: 'x', label: 'party.phone.leave' }];
}

/** The key of what is holding the game up, if anything is. */
export function useHoldUp({ guest, view }: SeatProps): string | null {
  return OUTAGES[useWatched(guest.status)] ?? (view.paused ? 'party.phone.paused' : null);
}

/** Whose phone this is. News of a pause or a lost connection covers it, so that nothing moves under a finger. */
export function Badge(seat: SeatProps): JSX.Element {
  const { name, avatar, points, phase, mode } = seat.view;
  const say = useSay();
  const holdUp = useHoldUp(seat);
  const touch = useTouch();
  return (
    <div class="phone-badge">
      <div class="phone-who" style={{ backgroundColor: avatarColor(avatar) }}>
        <Avatar index={avatar} />
        <bdi>{name}</bdi>
        {phase !== 'lobby' && mode !== 'royale' && <span>{say('party.points', { points })}</span>}
        <p class="phone-notice" role="status">
          {holdUp && say(holdUp)}
        </p>
      </div>
      {touch && (
        <ActionButton action="x" class="key phone-door" label={say('party.phone.leave')}>
          <Glyph name="x" />
        </ActionButton>
      )}
    </div>
  );
}

/** The phase's clock. The main screen does the ticking for the whole room. */
export function SeatClock({ guest, view, ms }: SeatProps & { ms: number }): JSX.Element {
  return <Clock ms={ms} msLeft={guest.msLeft()} paused={view.paused} quiet={view.phase !== 'round'} silent />;
}
