import { useEffect, useRef, useState } from 'preact/hooks';
import { QUIZ, questionFrom } from '../../../formats/api/quiz.ts';
import { DIFFICULTIES, type Difficulty, type Question } from '../../../formats/questions.ts';
import { call, type Connection } from '../../../storage/sync/client.ts';
import { useServices } from '../../ui/services.ts';
import { useWatched } from '../../ui/watched.ts';
import type { Source } from './assets.ts';
import type { Journal } from './journal.ts';

/** Of each difficulty: four of every topic. */
const STOCK = 28;
/** A run can ask this many of one difficulty, misses included. */
const LOW_STOCK = 15;
/** The server knows of all but the latest that were met, and an address holds only so many. */
const MOST_EXCLUDED = 100;

async function fetchUnmet(
  connection: Connection,
  difficulty: Difficulty,
  met: string[],
  bank: Source,
): Promise<Question[] | null> {
  const recent = met.slice(-MOST_EXCLUDED).filter((id) => id.length <= 40);
  const reply = await call(connection, QUIZ.random, {
    query: { difficulty, count: STOCK, exclude_ids: recent.join() },
  });
  if (!reply.ok || !('questions' in reply.value)) return null;
  return reply.value.questions.map(
    (served) => bank.pack.questions.find(({ id }) => id === served.id) ?? questionFrom(served),
  );
}

/**
 * The questions that a signed-in player has met on no device, as they come from the server. Nothing waits for
 * them. They are topped up whenever `occasion` changes, and when the network comes back.
 */
export function usePrefetched(journal: Journal, bank: Source, occasion: unknown): readonly Question[] {
  const enrolled = useWatched(useServices().school.enrolled);
  const connection = enrolled?.connection;
  const [served, setServed] = useState<readonly Question[]>([]);
  const asking = useRef(new Set<Difficulty>());

  useEffect(() => {
    if (!connection) return;
    const { met } = journal.history;
    for (const difficulty of DIFFICULTIES) {
      const left = served.filter((one) => one.difficulty === difficulty && !met.includes(one.id));
      if (left.length >= LOW_STOCK || asking.current.has(difficulty)) continue;
      asking.current.add(difficulty);
      void fetchUnmet(connection, difficulty, met, bank).then((fresh) => {
        asking.current.delete(difficulty);
        if (fresh) setServed((held) => [...held.filter((one) => one.difficulty !== difficulty), ...fresh]);
      });
    }
  }, [connection?.token, enrolled?.offline, occasion]);
  return served;
}
