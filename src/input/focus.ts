import type { Direction } from './actions.ts';
import { neighbour } from './neighbours.ts';

const FOCUSABLE = 'button, a[href], input, select, textarea, summary, [tabindex]';

/** Whether the D-pad visits a control. */
function isVisited(element: HTMLElement): boolean {
  return (
    element.tabIndex >= 0 &&
    !element.matches(
      '[data-tab-only], :disabled, details:not([open]) > :not(summary), details:not([open]) > :not(summary) *',
    ) &&
    !element.closest('[aria-hidden="true"]') &&
    element.getClientRects().length > 0 &&
    getComputedStyle(element).visibility === 'visible'
  );
}

const controlsIn = (root: ParentNode): HTMLElement[] => [...root.querySelectorAll<HTMLElement>(FOCUSABLE)];

function focus(element: HTMLElement | undefined): HTMLElement | undefined {
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  return element;
}

/** Focuses the control marked `data-default`, or else the first, and returns it. */
export function focusFirst(root: ParentNode): HTMLElement | undefined {
  const controls = controlsIn(root);
  const marked = controls.find((control) => control.hasAttribute('data-default') && isVisited(control));
  return focus(marked ?? controls.find(isVisited));
}

/** Moves the focus to the control that lies in that direction, wrapping at the edges, and returns it. */
export function moveFocus(root: ParentNode, direction: Direction): HTMLElement | undefined {
  const elements = controlsIn(root).filter(isVisited);
  const index = elements.findIndex((element) => element === document.activeElement);
  if (index < 0) return focusFirst(root);
  const boxes = elements.map((element) => element.getBoundingClientRect());
  return focus(elements[neighbour(boxes, index, direction)]);
}
