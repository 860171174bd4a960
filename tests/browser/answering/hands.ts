import { neighbour } from '../../../src/input/neighbours.ts';
import { sendKey } from '../input/rig.ts';
import { flush } from './arena.tsx';

const BUTTONS = { check: 0, x: 1, square: 2, circle: 3, up: 12, down: 13, left: 14, right: 15 };
const DIRECTIONS = ['up', 'down', 'left', 'right'];
const CODES = { ' ': 'Space', '/': 'Slash', '.': 'Period', m: 'KeyM', o: 'KeyO', r: 'KeyR' };

export const all = (selector) => [...document.querySelectorAll(`main ${selector}`)];
export const find = (selector) => all(selector)[0];

export function keyNamed(name) {
  const key = all('button').find((button) => (button.ariaLabel ?? button.textContent) === name);
  if (!key) throw new Error(`There is no key named "${name}".`);
  return key;
}

/** The shortest way of the focus from where it is to a control. */
function routeTo(target) {
  const controls = all('button, [tabindex]').filter(
    (one) => one.tabIndex >= 0 && !one.matches('[data-tab-only]') && one.offsetParent,
  );
  const boxes = controls.map((control) => control.getBoundingClientRect());
  const routes = new Map([[controls.indexOf(document.activeElement), []]]);
  for (const [from, route] of routes) {
    if (controls[from] === target) return route;
    for (const direction of DIRECTIONS) {
      const to = neighbour(boxes, from, direction);
      if (!routes.has(to)) routes.set(to, [...route, direction]);
    }
  }
  throw new Error(`The D-pad cannot reach ${target.outerHTML}`);
}

export function padOf(rig) {
  const pad = {
    presses: 0,
    press(...actions) {
      for (const action of actions) {
        rig.pressButton(rig.pad, BUTTONS[action]);
        pad.presses++;
        flush();
      }
    },
    /** Steers to each control, or to the key of that name, and presses check on it. */
    work(...targets) {
      for (const target of targets)
        pad.press(...routeTo(typeof target === 'string' ? keyNamed(target) : target), 'check');
    },
  };
  return pad;
}

/** Each is a character, or a key's name. */
export function type(...keys) {
  for (const key of keys) {
    const code = /^\d$/.test(key) ? `Digit${key}` : (CODES[key] ?? key);
    sendKey('keydown', code, key);
    flush();
    sendKey('keyup', code, key);
  }
}

function middleOf(target) {
  if (!(target instanceof Element)) return target;
  const { x, y, width, height } = target.getBoundingClientRect();
  return { clientX: x + width / 2, clientY: y + height / 2 };
}

/** A finger lands on whatever is on top at the first place, slides over the rest, and lifts. */
export function drag(...targets) {
  const spots = targets.map(middleOf);
  const touched = document.elementFromPoint(spots[0].clientX, spots[0].clientY);
  const send = (kind, spot) => {
    touched.dispatchEvent(
      new PointerEvent(kind, { pointerType: 'touch', bubbles: true, detail: 1, ...spot }),
    );
    flush();
  };
  spots.forEach((spot, i) => send(i === 0 ? 'pointerdown' : 'pointermove', spot));
  send('pointerup', spots.at(-1));
  if (spots.length === 1) send('click', spots[0]);
}

export function tap(...targets) {
  for (const target of targets) drag(typeof target === 'string' ? keyNamed(target) : target);
}

/** Where a spot of the board's drawing is on the screen. */
export function onBoard([x, y]) {
  const spot = new DOMPoint(x, y).matrixTransform(find('.board svg').getScreenCTM());
  return { clientX: spot.x, clientY: spot.y };
}
