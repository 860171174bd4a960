/** Time as the engine sees it, so that tests can step it. */
export interface Clock {
  /** Milliseconds since some fixed moment. */
  now(): number;
  /** Calls back after a delay, and gives a function that cancels the call. */
  after(ms: number, callback: () => void): () => void;
}

export interface DisplayClock extends Clock {
  /** Calls back before the display's next frame, and gives a function that cancels the call. */
  nextFrame(callback: () => void): () => void;
}

export const systemClock: DisplayClock = {
  now: () => performance.now(),
  after(ms, callback) {
    const timer = setTimeout(callback, ms);
    return () => clearTimeout(timer);
  },
  nextFrame(callback) {
    const request = requestAnimationFrame(callback);
    return () => cancelAnimationFrame(request);
  },
};
