import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Player } from '../../../../formats/player.ts';
import { putAwayHomework } from '../../../../storage/homework.ts';
import type { Summary } from '../../../learning/summary.ts';
import { Reading } from '../../../ui/fetched.tsx';
import { useServices } from '../../../ui/services.ts';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { Waiting } from '../../../ui/waiting.tsx';
import { Watched } from '../../../ui/watched.ts';
import './assignments.css';
import { Brief } from './brief.tsx';
import { type Duties, type Duty, isDone, nextDuty } from './duties.ts';
import { Finished } from './finished.tsx';
import { Playing } from './playing.tsx';
import { loadWords } from './words.ts';

interface Props {
  /** Null for the one that the title offers. */
  id: string | null;
  duties: Duties;
  player: Player;
  muted: Watched<boolean>;
  onPlaying: (playing: boolean) => void;
  onExit: () => void;
}

/** One sitting. It keeps to the duty that it began with, even if the teacher closes that meanwhile. */
function Sitting(props: Props & { duty: Duty; before: Summary }): JSX.Element {
  const { duty, player, before, onExit } = props;
  const tally = useMemo(() => new Watched(duty.tally), []);
  const [finished, setFinished] = useState(isDone(duty));
  const now = (): Duty => ({ ...duty, tally: tally.value });
  if (finished) return <Finished duty={now()} player={player} before={before} onExit={onExit} />;
  const stop = (): void => (isDone(now()) ? setFinished(true) : onExit());
  return <Playing {...props} assignment={duty.assignment} tally={tally} onStopped={stop} />;
}

/** An assignment, from what it asks to its summary. */
export function AssignmentPlay(props: Props): JSX.Element {
  const { id, duties, player, muted, onExit } = props;
  const services = useServices();
  const { store, school } = services;
  const loading = useLoaded(() => loadWords(services).then(() => store.summary(player.id)));
  const [begun, setBegun] = useState<Duty | null>(null);
  const { list } = duties;
  const offered =
    list && (id === null ? nextDuty(list) : list.find(({ assignment }) => assignment.id === id));
  const duty = begun ?? offered;
  useLayoutEffect(() => void (duty === undefined && onExit()), [duty]);
  // Her work on another device, or the questions, may be waiting on the server.
  useLayoutEffect(() => void school.sync(), []);

  const before = loading.value;
  if (!before) return <Waiting loading={loading} onBack={onExit} />;
  if (!duty) return <Reading onBack={onExit} />;
  if (begun || isDone(duty)) return <Sitting {...props} duty={duty} before={before} />;
  const { homework } = duty;
  return (
    <Brief
      duty={duty}
      name={player.name}
      muted={muted}
      onStart={() => setBegun(duty)}
      onPutAway={() => void (homework && putAwayHomework(store.database, player.id, homework).then(onExit))}
      onBack={onExit}
    />
  );
}
