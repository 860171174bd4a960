import type { PadControl } from '../formats/controls.ts';
import { axis, button, controlName, hat, HAT_AXIS, hatEighths } from './pad-layouts.ts';

export interface PadSnapshot {
  id: string;
  mapping: string;
  connected: boolean;
  axes: readonly number[];
  buttons: readonly { pressed: boolean; value: number }[];
}

export interface PadReading {
  /** The controls that are down, by name. */
  down: Map<string, PadControl>;
  /** Each axis with the dead zone taken out. Hats and idle triggers read 0. */
  leans: number[];
}

/** A stick presses this far past the dead zone and lets go only inside it, so a tremor is one press. */
const PRESS_MARGIN = 0.15;
/** Near a diagonal, the other axis must lead by this factor to take over. */
const TURN_MARGIN = 1.3;
/** A trigger passes through the centre; only a stick or a D-pad stays there for this many polls. */
const SETTLE_POLLS = 8;
/** The axes that are a stick or a D-pad on most unknown pads. */
const USUAL_AXES = [0, 1, 6, 7, HAT_AXIS];

function hatControls(index: number, value: number): PadControl[] {
  const eighths = Math.round(hatEighths(value));
  // A hat rests past 1, or at 0, which lies between two steps, until it first reports.
  if (eighths < 0 || eighths > 7 || Math.abs(hatEighths(value) - eighths) > 0.2) return [];
  return (eighths % 2 ? [eighths - 1, (eighths + 1) % 8] : [eighths]).map((step) => hat(index, step));
}

/** Turns one pad's raw numbers into controls that are down, remembering what its odd axes rest at. */
export function createPadReader(first: PadSnapshot): (pad: PadSnapshot, deadZone: number) => PadReading {
  const standard = first.mapping === 'standard';
  const hats = new Set(standard ? [] : [HAT_AXIS]);
  /** Axes found at one end, which are taken for triggers until they settle in the centre. */
  const rests = new Map<number, { sign: number; centred: number }>();
  first.axes.forEach((value, index) => {
    const atEnd = Math.abs(Math.abs(value) - 1) < 0.1;
    if (atEnd && (!standard || index > 3)) rests.set(index, { sign: Math.sign(value), centred: 0 });
  });
  // Browsers reveal a pad at its first press. With no button down, a lone leaning axis was that press.
  const usual = USUAL_AXES.filter((index) => rests.has(index));
  let revealer = usual.length === 1 && !first.buttons.some(({ pressed }) => pressed) ? usual[0] : undefined;
  let before = new Map<string, PadControl>();

  function isResting(index: number, value: number): boolean {
    const rest = rests.get(index);
    if (!rest || index === revealer) return false;
    rest.centred = Math.abs(value) < 0.1 ? rest.centred + 1 : 0;
    if (rest.centred >= SETTLE_POLLS || Math.abs(value) > 1.1) rests.delete(index);
    return hats.has(index) || Math.sign(value) === rest.sign;
  }

  return (pad, deadZone) => {
    const controls = pad.buttons.flatMap(({ pressed, value }, index) =>
      pressed || value > 0.5 ? [button(index)] : [],
    );
    const values = pad.axes.map((value, index) => {
      if (Math.abs(value) > 1.1) hats.add(index);
      if (isResting(index, value)) return 0;
      if (!hats.has(index)) return value;
      controls.push(...hatControls(index, value));
      return 0;
    });
    revealer = undefined;

    const leans: number[] = [];
    for (let index = 0; index < values.length; index += 2) {
      const [x = 0, y = 0] = values.slice(index, index + 2);
      const length = Math.hypot(x, y);
      if (!(length > deadZone)) {
        leans.push(0, 0);
        continue;
      }
      const scale = (Math.min(length, 1) - deadZone) / (1 - deadZone) / length;
      leans.push(x * scale, y * scale);
      const across = axis(index, x < 0 ? -1 : 1);
      const along = axis(index + 1, y < 0 ? -1 : 1);
      const wasAcross = before.has(controlName(across));
      const wasAlong = before.has(controlName(along));
      if (!wasAcross && !wasAlong && length < deadZone + PRESS_MARGIN) continue;
      const isAcross =
        Math.abs(x) * (wasAcross ? TURN_MARGIN : 1) > Math.abs(y) * (wasAlong ? TURN_MARGIN : 1);
      controls.push(isAcross ? across : along);
    }

    before = new Map(controls.map((control) => [controlName(control), control]));
    return { down: before, leans };
  };
}
