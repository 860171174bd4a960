import { isLikelyDay } from '../../game/learning/class/clocks.ts';
import { lacks } from './carried.ts';
import type { HandIn } from './link.ts';

/**
 * Whether `other` has answers that `held` does not, though `held` has as many or more. That happens when a child
 * goes on from a link that was not her latest. The devices that the two list settle it. For a device that is listed
 * no longer, the skills' counts and the dates are what is left to go by.
 */
export function hasWorkApart(other: HandIn, held: HandIn): boolean {
  if (other.reach.marks.some((mark) => lacks(held.reach, mark))) return true;
  const isListed = other.reach.marks.every(({ tag }) => held.reach.marks.some((mark) => mark.tag === tag));
  if (isListed) return false;
  const { skills } = held.record.summary;
  const hasMore = Object.entries(other.record.summary.skills).some(
    ([id, { tries }]) => tries > (skills[id]?.tries ?? 0),
  );
  return hasMore || (isLikelyDay(held.day) && isLikelyDay(other.day) && other.day > held.day);
}
