import type { Message } from '../../../../../text/message.ts';
import { sentences } from '../../common/words.ts';

const STEPS_FOR_PLACES = 4;

/** A step for each column. Where there are too many, the highest go two to a step, told briefly. */
export function placeSteps<Column>(
  columns: readonly Column[],
  inFull: (column: Column) => Message,
  briefly: (column: Column) => Message,
): Message[] {
  const pairs = Math.max(0, columns.length - STEPS_FOR_PLACES);
  const singles = columns.length - 2 * pairs;
  const paired = Array.from({ length: pairs }, (_, i) =>
    sentences(...columns.slice(singles + 2 * i, singles + 2 * i + 2).map(briefly)),
  );
  return [...columns.slice(0, singles).map(inFull), ...paired];
}
