import { createContext } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';
import { type Clock, systemClock } from '../../engine/clock.ts';
import { Watched } from './watched.ts';

export const REST_AFTER_MS = 30_000;

/** A menu or a paused game that is left alone falls still and silent, to spare the battery. Play never does. */
export class Rest {
  readonly resting = new Watched(false);
  private allowances = 0;
  private cancel: (() => void) | null = null;

  constructor(private readonly clock: Clock = systemClock) {}

  /** Ends a rest, and begins the wait for the next one. */
  stir(): void {
    this.cancel?.();
    this.cancel = this.allowances > 0 ? this.clock.after(REST_AFTER_MS, () => this.resting.set(true)) : null;
    this.resting.set(false);
  }

  /** Lets the app rest, until the function that it gives is called. */
  allow(): () => void {
    this.allowances++;
    this.stir();
    return () => {
      this.allowances--;
      this.stir();
    };
  }
}

export const RestContext = createContext(new Rest());

/** For a screen on which nothing happens until the player presses something. */
export function useMayRest(): void {
  const rest = useContext(RestContext);
  useLayoutEffect(() => rest.allow(), []);
}
