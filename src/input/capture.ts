import type { Clock } from '../engine/clock.ts';
import type { Key } from '../formats/controls.ts';
import type { Remover } from './actions.ts';
import type { PadModel } from './pad-layouts.ts';
import type { PadPress } from './pads.ts';
import type { Presses } from './presses.ts';

/** Every button of a pad is a possible answer, so a player with only a pad backs out by waiting. */
export const PAD_PATIENCE = 20_000;

type Request =
  | { kind: 'key'; done(key: Key | null): void }
  | { kind: 'pad'; done(press: PadPress | null): void; padId: string | undefined };

/** "Press the button for...": takes the next key or pad control in place of its action. */
export interface Capture {
  start(request: Request): Remover;
  offerKey(key: Key): boolean;
  wantsPad(pad: PadModel): boolean;
  offerPad(press: PadPress | null): void;
  isActive(): boolean;
}

export function createCapture(presses: Presses, after: Clock['after']): Capture {
  let current: (Request & { stop: Remover }) | undefined;

  function giveUp(): void {
    const request = current;
    request?.stop();
    request?.done(null);
  }

  return {
    start(request) {
      giveUp();
      // Being the top listener is what keeps every other action from the screen.
      const unlisten = presses.listen({ onPress: ({ action }) => action === 'x' && giveUp() });
      const stopWaiting = request.kind === 'pad' ? after(PAD_PATIENCE, giveUp) : undefined;
      function stop(): void {
        if (current?.stop === stop) current = undefined;
        stopWaiting?.();
        unlisten();
      }
      current = { ...request, stop };
      return stop;
    },
    offerKey(key) {
      const request = current;
      if (!request) return false;
      if (key.code === 'Escape') giveUp();
      else if (request.kind === 'pad') return false;
      else if (key.code !== 'Backspace') {
        request.stop();
        request.done(key);
      }
      return true;
    },
    wantsPad: (pad) => current?.kind === 'pad' && (current.padId ?? pad.id) === pad.id,
    offerPad(press) {
      const request = current;
      if (request?.kind !== 'pad') return;
      request.stop();
      request.done(press);
    },
    isActive: () => current !== undefined,
  };
}
