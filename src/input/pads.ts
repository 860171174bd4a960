import { BINDABLE } from '../formats/controls.ts';
import type { PadControl } from '../formats/controls.ts';
import { isDirection, toVector } from './actions.ts';
import type { Remover, Vector } from './actions.ts';
import type { Hub } from './hub.ts';
import { controlName, padBindings, SHOULDERS, storedBindings } from './pad-layouts.ts';
import type { PadModel } from './pad-layouts.ts';
import { createPadReader } from './pad-reader.ts';
import type { PadReading, PadSnapshot } from './pad-reader.ts';

export const POLL_INTERVAL = 16;
/** While the app rests. It is still shorter than a quick tap. */
export const RESTING_INTERVAL = 50;
/** Not every browser announces a pad, so the search goes on, about as often as a press lasts. */
export const SEARCH_INTERVAL = 100;

export interface PadPress {
  pad: PadModel;
  control: PadControl;
}

export interface PadHooks {
  getPads(): readonly (PadSnapshot | null)[];
  isResting(): boolean;
  /** Whether a rebinding is waiting for a press on this pad. */
  isCapturing(pad: PadModel): boolean;
  onCapture(press: PadPress): void;
  /** A stick has moved. */
  onLean(): void;
  onUnknown(pad: PadModel): void;
  onUnplug(pad: PadModel, wasInUse: boolean): void;
}

export interface Pads {
  poll(): void;
  /** The connected pads, the one last used first. */
  list(): PadModel[];
  sticks(): { move: Vector; look: Vector };
  /** Silences each leaning stick until it has come back to the centre. */
  muteSticks(): void;
  dispose: Remover;
}

interface Plugged {
  model: PadModel;
  slot: number;
  read: ReturnType<typeof createPadReader>;
  reading: PadReading;
  /** Axes that were leaning when the screen changed. */
  muted: boolean[];
  hasSteered: boolean;
  /** The control last captured, which must come up before another can be. */
  captured?: string | undefined;
}

export function createPads(hub: Hub, hooks: PadHooks): Pads {
  const plugged = new Map<number, Plugged>();
  let inUse: Plugged | undefined;
  let stopPolling: Remover | undefined;

  function plug(slot: number, snapshot: PadSnapshot): Plugged {
    const pad: Plugged = {
      model: { id: snapshot.id, standard: snapshot.mapping === 'standard' },
      slot,
      read: createPadReader(snapshot),
      reading: { down: new Map(), leans: [] },
      muted: [],
      hasSteered: false,
    };
    plugged.set(slot, pad);
    return pad;
  }

  function unplug(pad: Plugged): void {
    plugged.delete(pad.slot);
    for (const action of BINDABLE) hub.presses.release(`pad ${pad.slot} ${action}`);
    const wasInUse = pad === inUse && (hub.device() === 'pad' || pad.reading.down.size > 0);
    if (pad === inUse) inUse = undefined;
    hooks.onUnplug(pad.model, wasInUse);
  }

  function update(pad: Plugged, snapshot: PadSnapshot): void {
    const controls = hub.controls();
    const { down: before, leans: leansBefore } = pad.reading;
    const { down, leans } = (pad.reading = pad.read(snapshot, controls.deadZone));
    pad.muted = pad.muted.map((muted, index) => muted && Boolean(leans[index] || leans[index ^ 1]));
    if (pad.captured && !before.has(pad.captured)) pad.captured = undefined;
    if (leans.some((lean, index) => lean !== (leansBefore[index] ?? 0))) hooks.onLean();
    if (before.size + down.size === 0) return;

    const bindings = padBindings(controls, pad.model);
    const isDown = (control: PadControl): boolean => down.has(controlName(control));
    const isFresh = (control: PadControl): boolean => isDown(control) && !before.has(controlName(control));
    for (const action of BINDABLE) {
      if (!bindings[action].some(isDown)) hub.presses.release(`pad ${pad.slot} ${action}`);
    }

    const control = [...down.values()].find(isFresh);
    if (!control) return;
    inUse = pad;
    hub.use('pad');
    hub.wake();
    if (hooks.isCapturing(pad.model)) {
      if (pad.captured) return;
      pad.captured = controlName(control);
      hooks.onCapture({ pad: pad.model, control });
      return;
    }

    const actions = BINDABLE.filter((action) => bindings[action].some(isFresh));
    pad.hasSteered ||= actions.some(isDirection);
    const listener = hub.presses.top();
    for (const action of actions) {
      // Of two buttons that go down together, the second must not reach the screen that the first opened.
      if (hub.presses.top() !== listener) break;
      hub.presses.hold(`pad ${pad.slot} ${action}`, { action, device: 'pad' });
    }
    if (actions.length === 0 && pad.model.standard && SHOULDERS.some(isFresh))
      hub.presses.tap({ action: 'flip', device: 'pad' });
    const isKnown = pad.model.standard || pad.hasSteered || storedBindings(controls, pad.model);
    if (actions.length === 0 && !isKnown) hooks.onUnknown(pad.model);
  }

  function poll(): void {
    const snapshots = Array.from(hooks.getPads(), (pad) => (pad?.connected === false ? null : pad));
    // The next poll is booked first, so that a screen which throws cannot stop the pads.
    stopPolling?.();
    const interval = hooks.isResting() ? RESTING_INTERVAL : POLL_INTERVAL;
    stopPolling = hub.after(snapshots.some(Boolean) ? interval : SEARCH_INTERVAL, poll);
    for (const pad of plugged.values()) {
      const snapshot = snapshots[pad.slot];
      if (!snapshot || snapshot.id !== pad.model.id) unplug(pad);
    }
    snapshots.forEach((snapshot, slot) => {
      // A new pad is left alone until a screen is listening, so that the press which revealed it counts.
      const pad = plugged.get(slot) ?? (snapshot && hub.presses.top() && plug(slot, snapshot));
      if (pad && snapshot) update(pad, snapshot);
    });
  }

  stopPolling = hub.after(POLL_INTERVAL, poll);

  return {
    poll,
    list: () =>
      [...plugged.values()]
        .sort((a, b) => Number(b === inUse) - Number(a === inUse))
        .map(({ model }) => model),
    sticks() {
      const pad = inUse;
      if (!pad) return { move: { x: 0, y: 0 }, look: { x: 0, y: 0 } };
      const lean = (index: number): number => (pad.muted[index] ? 0 : (pad.reading.leans[index] ?? 0));
      const strength = (control: PadControl): number =>
        control.kind === 'axis' ? lean(control.index) * control.sign : 0;
      const bindings = padBindings(hub.controls(), pad.model);
      return {
        move: toVector((direction) => Math.max(0, ...bindings[direction].map(strength))),
        look: pad.model.standard ? { x: lean(2), y: lean(3) } : { x: 0, y: 0 },
      };
    },
    muteSticks() {
      for (const pad of plugged.values()) pad.muted = pad.reading.leans.map(() => true);
    },
    dispose: () => stopPolling?.(),
  };
}
