import { createInput } from '../../../src/input/input.ts';

export function fakePad({ id = 'Pad', mapping = 'standard', axes = [0, 0, 0, 0] } = {}) {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
  return { id, mapping, connected: true, axes: [...axes], buttons };
}

/** A pad that the browser does not know, with an idle hat on axis 9. */
export function oddPad(rests = {}) {
  return fakePad({ id: 'Odd', mapping: '', axes: Object.assign([...Array(9).fill(0.004), 3.28571], rests) });
}

export function sendKey(type, code, key = code, extra = {}) {
  const event = new KeyboardEvent(type, { code, key, bubbles: true, cancelable: true, ...extra });
  document.activeElement!.dispatchEvent(event);
  return event;
}

export function typeKey(code, key = code, extra = {}) {
  const event = sendKey('keydown', code, key, extra);
  sendKey('keyup', code, key, extra);
  return event;
}

export function sendPointer(element, type, extra = {}) {
  element.dispatchEvent(new PointerEvent(type, { pointerType: 'touch', bubbles: true, ...extra }));
}

const cleanups = [];
afterEach(() => cleanups.splice(0).forEach((cleanup) => cleanup()));

export function mount(html) {
  const root = document.createElement('div');
  root.innerHTML = html;
  document.body.append(root);
  cleanups.push(() => root.remove());
  return root;
}

/** An input on a stepped clock, with one screen listening unless `listening` is false. */
export function createRig({ pads = [], typing = undefined, listening = true, ...options } = {}) {
  const timers = new Set();
  let now = 0;
  let polls = 0;
  const input = createInput({
    after(delay, callback) {
      const timer = { at: now + delay, callback };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    getPads() {
      polls += 1;
      return pads;
    },
    ...options,
  });
  cleanups.push(input.dispose);

  function wait(milliseconds = 20) {
    const end = now + milliseconds;
    for (;;) {
      const [next] = [...timers].sort((a, b) => a.at - b.at);
      if (!next || next.at > end) break;
      timers.delete(next);
      now = next.at;
      next.callback();
    }
    now = end;
  }

  function openScreen(kind = undefined) {
    const screen = { presses: [], actions: [], text: '', close: undefined };
    screen.close = input.listen({
      typing: kind,
      onPress(press) {
        screen.presses.push(press);
        screen.actions.push(press.action);
      },
      onText: (text) => (screen.text += text),
    });
    return screen;
  }

  function setButton(pad, index, pressed) {
    pad.buttons[index] = { pressed, value: Number(pressed) };
    wait();
  }

  function setAxes(pad, values) {
    Object.assign(pad.axes, values);
    wait();
  }

  function pressButton(pad, index) {
    setButton(pad, index, true);
    setButton(pad, index, false);
  }

  function flick(pad, index, value) {
    const rest = pad.axes[index];
    setAxes(pad, { [index]: value });
    setAxes(pad, { [index]: rest });
  }

  const interrupts = [];
  input.onInterrupt((reason) => interrupts.push(reason));
  const screen = listening ? openScreen(typing) : undefined;
  wait();
  const counts = { polls: () => polls, timers: () => timers.size };
  return { input, screen, interrupts, counts, wait, openScreen, setButton, setAxes, pressButton, flick };
}
