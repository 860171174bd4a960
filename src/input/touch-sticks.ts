import type { Remover, Vector } from './actions.ts';
import { addHandlers, removeAll } from './events.ts';
import { claimTouches } from './pointer.ts';

/** CSS pixels from where a thumb landed to a full lean, and the share of that which is ignored. */
export const STICK_TRAVEL = 56;
const DEAD_ZONE = 0.12;

export interface TouchStick {
  /** Where the thumb landed, in the window. */
  origin: Vector;
  lean: Vector;
}

export type StickSide = 'left' | 'right';

/** Two sticks, one for each half of an element. Each is centred wherever its thumb lands, and null once it lifts. */
export function watchTouchSticks(
  element: HTMLElement,
  onChange: (side: StickSide, stick: TouchStick | null) => void,
): Remover {
  const thumbs = new Map<number, { side: StickSide; origin: Vector }>();

  function move({ pointerId, clientX, clientY }: PointerEvent): void {
    const thumb = thumbs.get(pointerId);
    if (!thumb) return;
    const { side, origin } = thumb;
    const [x, y] = [(clientX - origin.x) / STICK_TRAVEL, (clientY - origin.y) / STICK_TRAVEL];
    const length = Math.hypot(x, y);
    const scale = length > DEAD_ZONE ? (Math.min(1, length) - DEAD_ZONE) / (1 - DEAD_ZONE) / length : 0;
    onChange(side, { origin, lean: { x: x * scale, y: y * scale } });
  }
  function lift({ pointerId }: Pick<PointerEvent, 'pointerId'>): void {
    const thumb = thumbs.get(pointerId);
    thumbs.delete(pointerId);
    if (thumb) onChange(thumb.side, null);
  }

  return removeAll(
    claimTouches(element),
    addHandlers(element, {
      pointerdown(event) {
        const { left, width } = element.getBoundingClientRect();
        const side = event.clientX < left + width / 2 ? 'left' : 'right';
        if (event.pointerType === 'mouse' || [...thumbs.values()].some((thumb) => thumb.side === side))
          return;
        thumbs.set(event.pointerId, { side, origin: { x: event.clientX, y: event.clientY } });
        move(event);
      },
    }),
    addHandlers(window, { pointermove: move, pointerup: lift, pointercancel: lift }, true),
    () => [...thumbs.keys()].forEach((pointerId) => lift({ pointerId })),
  );
}
