import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { systemClock } from '../../../../engine/clock.ts';
import { removeAll } from '../../../../input/events.ts';
import type { Input } from '../../../../input/input.ts';
import { type Lock, watchMouseLook } from '../../../../input/mouse-look.ts';
import { type StickSide, type TouchStick, watchTouchSticks } from '../../../../input/touch-sticks.ts';
import { useServices } from '../../../ui/services.ts';
import { Watched } from '../../../ui/watched.ts';
import type { Session } from '../session.ts';
import { Settling } from '../settling.ts';
import { IDLE, type Intent } from '../steering.ts';

export interface Hands {
  lock: Watched<Lock>;
  sticks: Record<StickSide, Watched<TouchStick | null>>;
  open(): void;
}

/** The sessions in which a right stick has moved. Until then the left stick turns, since it may be the only one. */
const twinSticked = new WeakSet<Session>();

function intentOf(input: Input, session: Session, { lock, sticks }: Hands): Intent {
  const [left, right] = [sticks.left.value, sticks.right.value];
  if (left || right) return { ...IDLE, walk: left?.lean ?? IDLE.walk, look: right?.lean ?? IDLE.look };
  const { move, look } = input.axes();
  if (look.x !== 0) twinSticked.add(session);
  const sidesteps = input.isLeaning()
    ? twinSticked.has(session)
    : lock.value === 'locked' && input.device() !== 'pad';
  if (sidesteps) return { ...IDLE, walk: move, look };
  // A thumb that pushes a stick forward is never quite straight.
  const turn = Math.abs(move.x) < 0.25 * Math.abs(move.y) ? 0 : move.x;
  const guided = look.x === 0 && (lock.value === 'free' || input.device() === 'pad');
  return { walk: { x: 0, y: move.y }, look, turn, guided };
}

/** Steers a session by whatever the player holds, for as long as the component is there. */
export function useHands(session: Session, area: RefObject<HTMLElement | null>, onLost: () => void): Hands {
  const { input } = useServices();
  const settling = useMemo(() => new Settling(systemClock), []);
  const hands = useMemo(
    (): Hands => ({
      lock: new Watched<Lock>('free'),
      sticks: { left: new Watched<TouchStick | null>(null), right: new Watched<TouchStick | null>(null) },
      open() {
        // With no chest in sight a press can open nothing, and must not put off the first that could.
        if (session.target.value === null || settling.admits()) session.openChest();
      },
    }),
    [],
  );

  useLayoutEffect(() => {
    if (!area.current) return undefined;
    const steer = (): void => session.want(intentOf(input, session, hands));
    const mouse = watchMouseLook(area.current, {
      onLook: (by) => session.lookBy(by),
      onClick: hands.open,
      onLock: (lock) => hands.lock.set(lock),
      onLost,
    });
    if (input.device() === 'mouse') mouse.requestLock();
    return removeAll(
      watchTouchSticks(area.current, (side, stick) => {
        hands.sticks[side].set(stick);
        steer();
      }),
      input.onAxes(steer),
      hands.lock.watch(steer),
      hands.lock.watch(() => settling.begin()),
      mouse.dispose,
      () => session.want(IDLE),
    );
  }, []);
  return hands;
}
