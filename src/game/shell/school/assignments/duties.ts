import { useLayoutEffect, useState } from 'preact/hooks';
import type { Assignment } from '../../../../formats/class/assignment.ts';
import type { Tally } from '../../../../formats/class/report.ts';
import { type Homework, listHomework } from '../../../../storage/homework.ts';
import type { Store } from '../../../../storage/store.ts';
import { useServices } from '../../../ui/services.ts';
import { useWatched } from '../../../ui/watched.ts';

/** An assignment as it stands for one player. */
export interface Duty {
  assignment: Assignment;
  tally: Tally;
  /** Null if it came from her class's server. */
  homework: Homework | null;
  /** Its questions are not on this device. */
  lacksPack: boolean;
}

export const isDone = ({ assignment, tally }: Duty): boolean => tally.tries >= assignment.problems;

/** One that cannot be played hides nothing. */
export const hidesGames = (duty: Duty): boolean =>
  duty.assignment.hidesGames && !isDone(duty) && !duty.lacksPack;

/** The one that the title offers. */
export function nextDuty(duties: readonly Duty[]): Duty | undefined {
  const open = duties.filter((duty) => !isDone(duty));
  return open.find(hidesGames) ?? open.find(({ lacksPack }) => !lacksPack) ?? open[0];
}

async function readDuties(store: Store, player: string | null, served: Assignment[]): Promise<Duty[]> {
  const received = await listHomework(store.database, player, Date.now());
  const all = [
    ...served.map((assignment) => ({ assignment, homework: null })),
    ...received.map((homework) => ({ assignment: homework.assignment, homework })),
  ];
  if (all.length === 0) return [];
  const { currentReport } = await import('../../../../storage/standing.ts');
  const tallies = new Map(
    Object.entries(player === null ? {} : (await currentReport(store, player)).assignments),
  );
  const packs = (await store.questionPacks.list()).map(({ id }) => id);
  return all.map(({ assignment, homework }) => {
    const { id, work } = assignment;
    const lacksPack = work.kind === 'pack' && work.pack !== null && !packs.includes(work.pack);
    return { assignment, homework, lacksPack, tally: tallies.get(id) ?? { tries: 0, right: 0 } };
  });
}

export interface Duties {
  /** Null while they are being read. */
  list: Duty[] | null;
  /** Reads them again, after one was received or put away. */
  refresh: () => void;
}

/** A player's assignments, read afresh at each visit, and whenever her server has news unless she is `engaged`. */
export function useDuties(player: string | null, visit: number, engaged: boolean): Duties {
  const { store, school } = useServices();
  const enrolled = useWatched(school.enrolled);
  const [change, setChange] = useState(0);
  const [read, setRead] = useState<{ whose: string; visit: number; list: Duty[] } | null>(null);
  const served = (enrolled?.player === player && enrolled.membership?.assignments) || [];
  const whose = [player, change, ...served.map(({ id }) => id)].join();
  useLayoutEffect(() => {
    let wanted = true;
    void readDuties(store, player, served)
      .catch((error: unknown) => (console.warn(error), []))
      .then((list) => wanted && setRead({ whose, visit, list }));
    return () => void (wanted = false);
  }, [whose, visit, engaged || enrolled]);
  // Playing changes nothing for a child with no assignments, so she is never kept waiting.
  const holds = read?.whose === whose && (read.visit === visit || read.list.length === 0);
  return { list: holds ? read.list : null, refresh: () => setChange((count) => count + 1) };
}
