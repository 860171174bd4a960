import type { Controls, PadBindings, PadControl } from '../formats/controls.ts';

export interface PadModel {
  id: string;
  /** Whether the browser knows where this pad's buttons are. */
  standard: boolean;
}

/** Where browsers put the D-pad of a plain USB pad. */
export const HAT_AXIS = 9;

export const button = (index: number): PadControl => ({ kind: 'button', index });
export const axis = (index: number, sign: -1 | 1): PadControl => ({ kind: 'axis', index, sign });
/** `eighths` counts clockwise from up. */
export const hat = (index: number, eighths: number): PadControl => ({
  kind: 'hat',
  index,
  value: (eighths * 2) / 7 - 1,
});
export const hatEighths = (value: number): number => (value + 1) * 3.5;

export function controlName(control: PadControl): string {
  if (control.kind === 'button') return `button ${control.index}`;
  const side = control.kind === 'axis' ? control.sign : Math.round(hatEighths(control.value));
  return `${control.kind} ${control.index} ${side}`;
}

const BUTTONS = {
  check: [button(0)],
  x: [button(1)],
  square: [button(2)],
  circle: [button(3)],
  pause: [button(9)],
};

/** A standard pad's two shoulder buttons flip a problem's language, unless they are bound to something else. */
export const SHOULDERS = [button(4), button(5)];

const STANDARD: PadBindings = {
  up: [button(12), axis(1, -1)],
  down: [button(13), axis(1, 1)],
  left: [button(14), axis(0, -1)],
  right: [button(15), axis(0, 1)],
  ...BUTTONS,
};

/** A pad that the browser does not know has its D-pad in one of three places, so all three are bound. */
const GENERIC: PadBindings = {
  up: [hat(HAT_AXIS, 0), axis(7, -1), axis(1, -1)],
  down: [hat(HAT_AXIS, 4), axis(7, 1), axis(1, 1)],
  left: [hat(HAT_AXIS, 6), axis(6, -1), axis(0, -1)],
  right: [hat(HAT_AXIS, 2), axis(6, 1), axis(0, 1)],
  ...BUTTONS,
};

export function storedBindings(controls: Controls, pad: PadModel): PadBindings | undefined {
  return controls.pads.find(({ id }) => id === pad.id)?.bindings;
}

export function padBindings(controls: Controls, pad: PadModel): PadBindings {
  return storedBindings(controls, pad) ?? (pad.standard ? STANDARD : GENERIC);
}
