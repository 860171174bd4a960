import { type Clock, systemClock } from '../engine/clock.ts';
import { DEFAULT_CONTROLS } from '../formats/controls.ts';
import type { Bindable, Controls, Key } from '../formats/controls.ts';
import type { Action, Device, Listener, Remover, Vector } from './actions.ts';
import { createCapture } from './capture.ts';
import { addHandlers, createSignal, removeAll } from './events.ts';
import type { Hub } from './hub.ts';
import { watchKeyboard } from './keyboard.ts';
import { labelKeys } from './keys.ts';
import type { PadModel } from './pad-layouts.ts';
import { createPads } from './pads.ts';
import type { PadHooks, PadPress } from './pads.ts';
import { watchPointer } from './pointer.ts';
import { createPresses } from './presses.ts';

export type Mode = 'gb' | 'pc';
export type Interruption = 'unplugged' | 'blur' | 'hidden';

export interface InputOptions {
  controls?: Controls;
  after?: Clock['after'];
  getPads?: PadHooks['getPads'];
}

export interface Input {
  /** Only the newest listener hears. What is held when that changes is silent until pressed again. */
  listen(listener: Listener): Remover;
  axes(): { move: Vector; look: Vector };
  /** Whether `move` comes from a stick, and not from held directions. */
  isLeaning(): boolean;
  /** The axes may have changed, so whoever steers by them need not poll. */
  onAxes(callback: () => void): Remover;
  /** Any press, tap or click, called inside the browser's event; one tap may call it more than once. */
  onAny(callback: () => void): Remover;
  onInterrupt(callback: (reason: Interruption) => void): Remover;
  device(): Device;
  mode(): Mode;
  /** Also called when `setControls` changes the mode. */
  onDeviceChange(callback: (device: Device) => void): Remover;
  setControls(controls: Controls): void;
  /** While nobody is playing, pads are read less often. */
  setResting(resting: boolean): void;
  /** The keys bound to an action, the one to show in a hint first. */
  keysFor(action: Bindable): Required<Key>[];
  /** The connected pads, the one last used first. */
  pads(): PadModel[];
  onUnknownPad(callback: (pad: PadModel) => void): Remover;
  /** `done` gets null if the player backs out. The remover cancels without calling it. */
  captureKey(done: (key: Key | null) => void): Remover;
  /** Like `captureKey`, from any pad or from the pad with this id. */
  capturePad(done: (press: PadPress | null) => void, padId?: string): Remover;
  bindButton(element: HTMLElement, action: Action): Remover;
  bindSwipes(element: HTMLElement): Remover;
  dispose(): void;
}

function browserPads(): readonly (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    // A school's permissions policy may forbid pads, and some browsers hide them over plain http.
    return [];
  }
}

export function createInput(options: InputOptions = {}): Input {
  const { after = systemClock.after, getPads = browserPads } = options;
  let controls = options.controls ?? DEFAULT_CONTROLS;
  let device: Device = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard';
  let resting = false;
  const anyPress = createSignal();
  const axesChange = createSignal();
  const interruption = createSignal<Interruption>();
  const deviceChange = createSignal<Device>();
  const unknownPad = createSignal<PadModel>();

  const presses = createPresses(after, () => pads.muteSticks(), axesChange.emit);
  const capture = createCapture(presses, after);
  const hub: Hub = {
    presses,
    after,
    controls: () => controls,
    device: () => device,
    wake: anyPress.emit,
    use(next) {
      if (next === device) return;
      device = next;
      deviceChange.emit(device);
    },
  };
  const keyboard = watchKeyboard(hub, capture.offerKey);
  const pointer = watchPointer(hub);
  const pads = createPads(hub, {
    getPads,
    isResting: () => resting,
    isCapturing: capture.wantsPad,
    onCapture: capture.offerPad,
    onLean: axesChange.emit,
    onUnknown: (pad) => capture.isActive() || unknownPad.emit(pad),
    onUnplug(pad, wasInUse) {
      if (capture.wantsPad(pad)) capture.offerPad(null);
      if (wasInUse) interrupt('unplugged');
    },
  });

  function interrupt(reason: Interruption): void {
    presses.releaseAll();
    interruption.emit(reason);
  }

  function mode(): Mode {
    if (controls.mode !== 'auto') return controls.mode;
    // A finger has no keys to type with, so it needs the on-screen number pad as much as a D-pad does.
    return device === 'keyboard' || device === 'mouse' ? 'pc' : 'gb';
  }

  return {
    listen: presses.listen,
    axes() {
      const { move, look } = pads.sticks();
      return { move: move.x || move.y ? move : presses.heldDirection(), look };
    },
    isLeaning() {
      const { x, y } = pads.sticks().move;
      return x !== 0 || y !== 0;
    },
    onAxes: axesChange.on,
    onAny: anyPress.on,
    onInterrupt: interruption.on,
    device: hub.device,
    mode,
    onDeviceChange: deviceChange.on,
    setControls(next) {
      const before = mode();
      controls = next;
      if (mode() !== before) deviceChange.emit(device);
    },
    setResting: (next) => void (resting = next),
    keysFor: (action) => labelKeys(controls.keys, action, keyboard.letters),
    pads: pads.list,
    onUnknownPad: unknownPad.on,
    captureKey: (done) => capture.start({ kind: 'key', done }),
    capturePad: (done, padId) => capture.start({ kind: 'pad', done, padId }),
    bindButton: pointer.bindButton,
    bindSwipes: pointer.bindSwipes,
    dispose: removeAll(
      addHandlers(window, {
        blur: () => interrupt('blur'),
        gamepadconnected: pads.poll,
        gamepaddisconnected: pads.poll,
      }),
      addHandlers(document, { visibilitychange: () => document.hidden && interrupt('hidden') }),
      keyboard.dispose,
      pointer.dispose,
      pads.dispose,
      presses.releaseAll,
    ),
  };
}
