import { createRandom, hashText, nextFloat } from '../../engine/core/random.ts';

/** Keeps a value that is already a whole number of steps from being moved by the last digit of a float. */
const MARGIN = 0.001;

/** Gives a whole number near a value. `name` tells one use from another. */
export type Round = (value: number, name: string) => number;

/**
 * Rounds up as often as the value's fraction says. A child who is restored from a link every lesson gains less
 * than a step each time, and rounding to the nearest would take all of it away again. The same counter always
 * rounds the same way, so the same work gives the same link.
 */
export function fairRounding(counter: number): Round {
  return (value, name) => {
    const lift = nextFloat(createRandom(hashText(`${name} ${counter}`)));
    return Math.floor(value + MARGIN + lift * (1 - 2 * MARGIN));
  };
}
