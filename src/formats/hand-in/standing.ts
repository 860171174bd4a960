import { inWorkOrder } from '../../game/learning/class/clocks.ts';
import { EMPTY_RECORD, recordOf } from '../../game/learning/class/record.ts';
import type { Answer } from '../answer.ts';
import { checkpointsIn, SAVE_FORMATS, type PlayerFile } from '../player-file.ts';
import type { Player } from '../player.ts';
import type { QuestSave } from '../quest-save.ts';
import {
  listingLatest,
  MOST_MARKS,
  originOf,
  startOf,
  tagOf,
  type Carried,
  type Reach,
  type Stint,
} from './carried.ts';
import { readCode, type HandIn } from './link.ts';

const NOTHING: Reach = { counter: 0, marks: [], horizon: 0 };

/** All that a device, or a player's file, has of her. */
export interface History {
  player: Pick<Player, 'id' | 'look'>;
  quest: QuestSave | null;
  carried: Carried | null;
  answers: readonly Answer[];
}

export function historyOf({ player, saves, answers }: Omit<PlayerFile, 'setAside'>): History {
  return {
    player,
    quest: checkpointsIn(SAVE_FORMATS.quest, saves.quest)[0] ?? null,
    carried: checkpointsIn(SAVE_FORMATS.carried, saves.carried)[0] ?? null,
    answers: [...new Map(answers.map((answer) => [answer.id, answer])).values()],
  };
}

function extended(before: Reach, stints: readonly Stint[], added: readonly Answer[]): Reach {
  const marks = new Map(before.marks.map((mark) => [mark.tag, mark]));
  for (const answer of inWorkOrder(added)) {
    const tag = tagOf(answer.device);
    const sequence = Math.max(answer.sequence, marks.get(tag)?.sequence ?? 0);
    marks.delete(tag);
    marks.set(tag, { tag, sequence, after: originOf(answer, stints) });
  }
  const counter = before.counter + added.length;
  return listingLatest({ counter, marks: [...marks.values()], horizon: before.horizon }, MOST_MARKS);
}

/** Where a player stands: the link that she was restored from, and each other answer once. Nothing is rounded. */
export function standingOf({ player, quest, carried, answers }: History): HandIn {
  const { base, added } = startOf(carried, answers);
  const link = base && readCode(base.code);
  // A later release's link may be unreadable here, though the summary that came with it is not.
  const before = link?.ok
    ? link.value.record
    : { ...EMPTY_RECORD, ...(base && { summary: base.summary, coarse: true }) };
  const record = recordOf(added, before);
  return {
    player: player.id,
    look: player.look,
    reach: extended(base ?? NOTHING, carried?.stints ?? [], added),
    day: record.days[record.days.length - 1]?.day ?? (link?.ok ? link.value.day : 0),
    record,
    quest,
  };
}

export function carriedFrom(code: string, { reach, record }: HandIn): Carried {
  return { version: 1, ...reach, code, summary: record.summary, stints: [] };
}
