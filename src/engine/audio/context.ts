import { Howler } from 'howler';
import { SAMPLE_RATE } from './wav.ts';

/** The browser refuses for ordinary reasons, such as no press yet or a phone call; the next press tries again. */
export function ignoreRefusal(request: Promise<void>): void {
  request.catch(() => undefined);
}

/** The page's one context, which howler plays through, or null on a device that cannot play sound. */
export function openContext(): AudioContext | null {
  if (Howler.ctx) return Howler.ctx;
  // howler's own suspending and unlocking let refusals escape and queue sounds for later, so the speaker does both.
  Howler.autoSuspend = false;
  Howler.autoUnlock = false;
  try {
    // At the clips' own rate, decoded music takes half the memory and its loop is not resampled.
    // eslint-disable-next-line compat/compat -- The catch below serves browsers without it.
    Howler.ctx = new AudioContext({ sampleRate: SAMPLE_RATE });
    Howler.masterGain = Howler.ctx.createGain();
    Howler.masterGain.connect(Howler.ctx.destination);
  } catch {
    // Safari 14.0 has only a prefixed context. Setting the volume makes howler open that, if there is one.
    Howler.volume(1);
  }
  // The speaker plays only while the context runs, so howler never has to hold a sound back.
  Object.assign(Howler, { state: 'running' });
  return Howler.ctx ?? null;
}
