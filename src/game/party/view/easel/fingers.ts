import type { Point } from '../../../../engine/core/grid.ts';
import { distance } from '../../ai/outline.ts';
import { SHEET } from '../../../../formats/party/ink.ts';
import type { Remover } from '../../../../input/actions.ts';
import { addHandlers } from '../../../../input/events.ts';
import { type Stroke } from './stroke.ts';

/** A finger draws once it has moved this far. Until then it may be a palm at rest, and leaves no mark. */
const SLOP = 6;

export interface Surface {
  begin(at: Point): Stroke;
  /** Where the tool is, or null once it has left the sheet. */
  hover(at: Point | null): void;
}

/** Lets fingers, a stylus and the mouse draw on an element, one at a time. */
export function watchFingers(sheet: HTMLElement, surface: Surface): Remover {
  /** Where each finger that has not yet moved came down. */
  const resting = new Map<number, Point>();
  let drawing: { id: number; stroke: Stroke } | null = null;

  function pointsOf(events: readonly PointerEvent[]): Point[] {
    const { left, top, width, height } = sheet.getBoundingClientRect();
    return events.map(({ clientX, clientY }) => ({
      x: ((clientX - left) / width) * SHEET,
      y: ((clientY - top) / height) * SHEET,
    }));
  }

  function begin(id: number, at: Point): void {
    // Whatever else is on the glass is the rest of the hand.
    resting.clear();
    drawing = { id, stroke: surface.begin(at) };
  }

  function down(event: PointerEvent): void {
    const [at] = pointsOf([event]);
    if (!at || event.button !== 0 || drawing) return;
    // A finger is captured by the element that it lands on without asking.
    if (event.pointerType === 'touch') return void resting.set(event.pointerId, at);
    sheet.setPointerCapture(event.pointerId);
    begin(event.pointerId, at);
  }

  function move(event: PointerEvent): void {
    // Safari has no coalesced events, and no browser gives them over plain http.
    const between = 'getCoalescedEvents' in event ? event.getCoalescedEvents() : [];
    const points = pointsOf(between.length > 0 ? between : [event]);
    const start = resting.get(event.pointerId);
    if (start && points.some((point) => distance(point, start) >= SLOP)) begin(event.pointerId, start);
    const draws = drawing?.id === event.pointerId;
    if (draws) drawing?.stroke.through(points);
    if (draws || event.pointerType !== 'touch') surface.hover(points[points.length - 1] ?? null);
  }

  function lift(event: PointerEvent): void {
    resting.delete(event.pointerId);
    if (drawing?.id !== event.pointerId) return;
    drawing.stroke.settle();
    drawing = null;
    if (event.pointerType === 'touch') surface.hover(null);
  }

  function up(event: PointerEvent): void {
    const tapped = resting.get(event.pointerId);
    if (tapped) begin(event.pointerId, tapped);
    lift(event);
  }

  const refuse = (event: Event): void => event.preventDefault();
  return addHandlers(sheet, {
    pointerdown: down,
    pointermove: move,
    pointerup: up,
    pointercancel: lift,
    pointerleave: () => surface.hover(null),
    contextmenu: refuse,
    // Safari zooms at a double tap and shows its magnifier at a long one, whatever `touch-action` says.
    touchstart: refuse,
  });
}
