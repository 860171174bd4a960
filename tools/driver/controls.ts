import type { Direction } from '../../src/input/actions.ts';
import { type Box, neighbour } from '../../src/input/neighbours.ts';
import type { Scriptable } from './script.ts';

/** Something on the screen that the focus can reach. */
export interface Control {
  label: string;
  box: Box;
  focused: boolean;
  /** A setting, which keeps left and right for changing its value. */
  slider: boolean;
  /** A maths word, which opens the glossary. */
  term: boolean;
}

export const CONTROLS =
  'main :is(button, a[href], input, [tabindex]):not([tabindex="-1"], [data-tab-only], [hidden])';

export function readControls(page: Scriptable): Promise<Control[]> {
  return page.evaluate(
    (selector) =>
      [...document.querySelectorAll(selector)].map((element) => ({
        label: (element.getAttribute('aria-label') ?? element.textContent).trim(),
        box: element.getBoundingClientRect().toJSON(),
        focused: element === document.activeElement,
        slider: element.getAttribute('role') === 'slider',
        term: element.classList.contains('term'),
      })),
    CONTROLS,
  );
}

/** The place of the control with this label, or else of the first whose label begins so. A card comes before a maths word. */
export function indexOfLabel(controls: Control[], wanted: string): number {
  const labels = controls.map(({ label }) => label);
  const index = [
    controls.findIndex(({ label, term }) => label === wanted && !term),
    labels.indexOf(wanted),
    labels.findIndex((label) => label.startsWith(wanted)),
  ].find((place) => place >= 0);
  if (index === undefined) throw new Error(`There is no "${wanted}" among: ${labels.join(' | ')}`);
  return index;
}

/** The fewest presses that take the focus to a control. With the focus nowhere, any press brings it back. */
export function routeTo(controls: Control[], target: number): Direction[] {
  const from = controls.findIndex(({ focused }) => focused);
  if (from < 0) return ['down'];
  const boxes = controls.map(({ box }) => box);
  const routes = new Map<number, Direction[]>([[from, []]]);
  for (const [index, route] of routes) {
    if (index === target) return route;
    const ways: Direction[] = controls[index]?.slider ? ['down', 'up'] : ['down', 'up', 'right', 'left'];
    for (const way of ways) {
      const next = neighbour(boxes, index, way);
      if (!routes.has(next)) routes.set(next, [...route, way]);
    }
  }
  throw new Error(`No presses lead the focus to "${controls[target]?.label}".`);
}
