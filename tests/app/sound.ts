import type { BrowserContext } from '@playwright/test';
import type { Tab } from '../../tools/driver/tab.ts';

declare const soundsPlaying: Set<AudioBufferSourceNode>;

export function listenForMusic(context: BrowserContext) {
  return context.addInitScript(() => {
    const playing = new Set();
    Object.assign(window, { soundsPlaying: playing });
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...args) {
      playing.add(this);
      this.addEventListener('ended', () => playing.delete(this));
      start.apply(this, args);
    };
  });
}

/** Waits for a looping source that holds sound to be playing in a running context, and gives the context. */
export function hearMusic(tab: Tab) {
  return tab.page.waitForFunction(
    () =>
      [...soundsPlaying].find(
        ({ loop, context, buffer }) =>
          loop && context.state === 'running' && buffer?.getChannelData(0).some((sample) => sample > 0.05),
      )?.context as AudioContext,
  );
}
