import type { PupilRecord } from '../../game/learning/class/record.ts';
import type { Look } from '../look.ts';
import type { QuestSave } from '../quest-save.ts';
import type { Result } from '../versioned.ts';
import {
  among,
  fields,
  fixed,
  list,
  mapped,
  maybe,
  Source,
  UnreadableBits,
  whole,
  type ValueOf,
} from './bits.ts';
import { DEVICE_TAG_BITS, listingLatest, MOST_MARKS, type Reach } from './carried.ts';
import { seal, sealedLength, unseal, type CodeError } from './envelope.ts';
import { idCodec } from './id.ts';
import { learningCodec, packLearning, unpackLearning } from './learning.ts';
import { placesOf, questCodec } from './quest.ts';
import { fairRounding } from './rounding.ts';
import { LOOKS } from './tables/quest.ts';

/** What can be left out is, to keep a code to this many characters. */
export const CODE_BUDGET = 600;

/** All that a link says. */
export interface HandIn {
  player: string;
  look: Look;
  reach: Reach;
  /** The day of her latest answer, by her device's clock. */
  day: number;
  record: PupilRecord;
  quest: QuestSave | null;
}

const reachCodec = mapped(
  fields({
    counter: whole(9),
    marks: list(fields({ tag: fixed(DEVICE_TAG_BITS), sequence: whole(6), after: whole(6) })),
    horizon: whole(6),
  }),
  countedBack,
  countedBack,
);

/** The distances back from the counter are the smaller numbers. Counting back again undoes it. */
function countedBack({ counter, marks, horizon }: Reach): Reach {
  const back = (value: number): number => Math.max(0, counter - value);
  return {
    counter,
    marks: marks.map((mark) => ({ ...mark, after: back(mark.after) })),
    horizon: back(horizon),
  };
}

const bodyCodec = fields({
  player: idCodec,
  reach: reachCodec,
  look: fields<Look>({
    skin: among(LOOKS.skin, 2),
    hair: among(LOOKS.hair, 2),
    hairColor: among(LOOKS.hairColor, 2),
    outfit: among(LOOKS.outfit, 2),
  }),
  quest: maybe(questCodec),
  learning: learningCodec,
});
type Body = ValueOf<typeof bodyCodec>;

/** How many of each list a link holds. It holds these whatever its size. */
const LEAST = {
  devices: 6,
  assignments: 1,
  named: 1,
  examples: 1,
  suspected: 1,
  latest: 0,
  facts: 0,
  habits: 0,
  places: 0,
};
type Amounts = typeof LEAST;

/** The order in which the room that is left is given out. The facts go whole or not at all. */
const SHARES: [keyof Amounts, number][] = [
  ['named', 3],
  ['suspected', 3],
  ['examples', 3],
  ['latest', 12],
  ['suspected', 6],
  ['assignments', 2],
  ['named', 6],
  ['facts', 1],
  ['habits', 6],
  ['examples', 6],
  ['suspected', 16],
  ['assignments', 4],
  ['places', 2],
  ['named', 24],
  ['habits', 24],
  ['examples', 24],
  ['suspected', 48],
  ['places', 30],
  ['assignments', 12],
  ['habits', 100],
  ['devices', MOST_MARKS],
];

function cutTo({ quest, learning, ...rest }: Body, amounts: Amounts): Body {
  const named = learning.mistakes.filter((row) => row.named).slice(0, amounts.named);
  const suspected = learning.mistakes.filter((row) => !row.named).slice(0, amounts.suspected);
  return {
    ...rest,
    reach: listingLatest(rest.reach, amounts.devices),
    quest: quest && { ...quest, places: Object.fromEntries(placesOf(quest).slice(0, amounts.places)) },
    learning: {
      ...learning,
      mistakes: [...named, ...suspected],
      examples: learning.examples.slice(0, Math.min(named.length, amounts.examples)),
      latest: learning.latest.slice(0, amounts.latest),
      assignments: learning.assignments.slice(0, amounts.assignments),
      facts: amounts.facts > 0 ? learning.facts : [],
      habits: learning.habits.slice(0, amounts.habits),
    },
  };
}

export function writeCode({ player, look, reach, day, record, quest }: HandIn): string {
  const body = {
    player,
    look,
    reach,
    quest,
    learning: packLearning(record, day, fairRounding(reach.counter)),
  };
  const bitsFor = (amounts: Amounts): string => bodyCodec.write(cutTo(body, amounts));
  const everything = bitsFor({ ...LEAST, ...Object.fromEntries(SHARES) });
  if (sealedLength(everything) <= CODE_BUDGET) return seal(everything);

  const amounts = { ...LEAST };
  for (const [part, most] of SHARES) {
    // The whole share is tried first, and then the range of amounts that may fit is halved.
    for (
      let tooMany = most + 1, amount = most;
      amount > amounts[part];
      amount = (amounts[part] + tooMany) >> 1
    ) {
      if (sealedLength(bitsFor({ ...amounts, [part]: amount })) <= CODE_BUDGET) amounts[part] = amount;
      else tooMany = amount;
    }
  }
  return seal(bitsFor(amounts));
}

export function readCode(code: string): Result<HandIn, CodeError> {
  const bits = unseal(code);
  if (!bits.ok) return bits;
  try {
    const { learning, ...rest } = bodyCodec.read(new Source(bits.value));
    return { ok: true, value: { ...rest, day: learning.day, record: unpackLearning(learning) } };
  } catch (error) {
    if (error instanceof UnreadableBits) return { ok: false, error: error.why };
    throw error;
  }
}
