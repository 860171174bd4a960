import type { ComponentChildren, JSX } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import { TICK_MS } from '../../../../engine/core/rules.ts';
import { Covered } from '../../../ui/screen.tsx';
import { Avatar } from '../parts/avatar.tsx';
import { Clock } from '../parts/clock.tsx';
import type { Playing } from './session.ts';

/** How much of the turn had gone when its clock last changed. Whatever shows that counts on by itself. */
export function useElapsed({ session, view: { phase, turn } }: Playing): number {
  const covered = useContext(Covered);
  return useMemo(() => session.elapsedMs(turn), [covered, phase, turn.began, turn.limit]);
}

/** Whose turn it is, what it is about, and the time. */
export function TurnBar({ children, ...playing }: Playing & { children: ComponentChildren }): JSX.Element {
  const { phase, turn } = playing.view;
  const ms = turn.limit * TICK_MS;
  const elapsed = useElapsed(playing);
  return (
    <header class="party-bar table-bar">
      <Avatar index={turn.avatar} />
      <h1>{children}</h1>
      <Clock ms={ms} msLeft={ms - elapsed} paused={phase !== 'turn'} />
    </header>
  );
}
