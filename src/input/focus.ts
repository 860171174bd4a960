import type { Direction } from './actions.ts';
import { neighbour } from './neighbours.ts';

const FOCUSABLE = 'button, a[href], input, select, textarea, summary, [tabindex]';

/** The controls that the D-pad visits. */
function focusables(root: ParentNode): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (element) =>
      element.tabIndex >= 0 &&
      !element.matches(
        '[data-tab-only], :disabled, details:not([open]) > :not(summary), details:not([open]) > :not(summary) *',
      ) &&
      !element.closest('[aria-hidden="true"]') &&
      element.getClientRects().length > 0 &&
      getComputedStyle(element).visibility === 'visible',
  );
}

function focus(element: HTMLElement | undefined): HTMLElement | undefined {
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  return element;
}

/** Focuses the control marked `data-default`, or else the first, and returns it. */
export function focusFirst(root: ParentNode): HTMLElement | undefined {
  const elements = focusables(root);
  return focus(elements.find((element) => element.hasAttribute('data-default')) ?? elements[0]);
}

/** Moves the focus to the control that lies in that direction, wrapping at the edges, and returns it. */
export function moveFocus(root: ParentNode, direction: Direction): HTMLElement | undefined {
  const elements = focusables(root);
  const index = elements.findIndex((element) => element === document.activeElement);
  if (index < 0) return focusFirst(root);
  const boxes = elements.map((element) => element.getBoundingClientRect());
  return focus(elements[neighbour(boxes, index, direction)]);
}
