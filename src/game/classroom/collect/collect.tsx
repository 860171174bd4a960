import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { pupilOf, type KeptClass } from '../../../formats/class/class-file.ts';
import type { ClassReport } from '../../../formats/class/class.ts';
import type { Arrival } from '../../../formats/hand-in/filing.ts';
import type { DeviceClasses } from '../../../storage/classes.ts';
import type { Message } from '../../../text/message.ts';
import { useSay, useServices } from '../../ui/services.ts';
import { useWatched, Watched } from '../../ui/watched.ts';
import { Fetching, useFetched } from '../fetched.tsx';
import type { Outcome } from '../source.ts';
import { Notice, useTask } from '../widgets/index.ts';
import './collect.css';
import { Intake } from './intake.tsx';
import type { Item } from './items.ts';
import { Received, Unmatched } from './received.tsx';
import { Tray } from './tray.tsx';

interface Props {
  classes: DeviceClasses;
  report: ClassReport;
  onChanged: () => void;
}

/** What is not yet saved, by class. It outlasts a look at another page, and the lock. */
const unsaved = new Watched<Record<string, Item[]>>({});

/** By the time the teacher misses a scanned code, the device that showed it may have been wiped. */
function askBeforeLeaving(event: BeforeUnloadEvent): void {
  event.preventDefault();
  event.returnValue = true;
}

function editUnsaved(classId: string, edit: (all: Item[]) => Item[]): void {
  unsaved.set({ ...unsaved.value, [classId]: edit(unsaved.value[classId] ?? []) });
  if (Object.values(unsaved.value).some((items) => items.some((item) => 'arrival' in item)))
    addEventListener('beforeunload', askBeforeLeaving);
  else removeEventListener('beforeunload', askBeforeLeaving);
}

function savedWords(kept: KeptClass, arrivals: Arrival[], matches: Map<string, string>): Message {
  const count = [...new Set(arrivals.map(({ standing }) => standing.player))].filter(
    (player) => !matches.has(player) && pupilOf(kept, player) === undefined,
  ).length;
  return count === 0 ? { key: 'collect.saved' } : { key: 'collect.saved-unmatched', params: { count } };
}

/** Where a teacher with no server takes in her pupils' work. */
export function Collect({ classes, report: { id }, onChanged }: Props): JSX.Element {
  const say = useSay();
  const { store } = useServices();
  const task = useTask();
  const items = useWatched(unsaved)[id] ?? [];
  const setItems = (edit: (all: Item[]) => Item[]): void => editUnsaved(id, edit);
  const [isNoticeStale, setNoticeStale] = useState(false);
  const [scanned, setScanned] = useState('');
  const fetched = useFetched(async () => {
    const kept = await classes.open(id);
    if (!kept.ok) return kept;
    const others = (await classes.all()).filter((other) => other.id !== id);
    return { ok: true, value: { kept: kept.value, others } };
  });
  if (!fetched.value) return <Fetching of={fetched} />;
  const { kept, others } = fetched.value;

  function change(work: () => Outcome, said: Message, after?: () => void): void {
    setNoticeStale(false);
    task.run(work, () => {
      after?.();
      fetched.refresh();
      onChanged();
      return said;
    });
  }
  const match = (player: string, pupil: string | null): void =>
    change(() => classes.match(id, player, pupil), {
      key: pupil ? 'collect.matched' : 'collect.unmatched-again',
    });

  function add(more: Item[], isScanned = false): void {
    setItems((before) => [...before, ...more]);
    setNoticeStale(true);
    const [item] = more;
    if (!isScanned || !item) return;
    if (!('arrival' in item)) return setScanned(say(item.problem));
    const name = pupilOf(kept, item.arrival.standing.player);
    setScanned(name ? say('collect.scanned', { name }) : say('collect.scanned-unknown'));
  }

  return (
    <div class="class-stack">
      {store.status() !== 'ok' && <Notice kind="bad">{say('collect.not-kept')}</Notice>}
      <Intake scanned={scanned} onItems={add} />
      {items.length > 0 && (
        <Tray
          kept={kept}
          others={others}
          items={items}
          onSave={(arrivals, matches) =>
            change(
              () => classes.file(id, arrivals, matches),
              savedWords(kept, arrivals, matches),
              // A code may have been scanned while these were being saved.
              () => setItems((all) => all.slice(items.length)),
            )
          }
          onClear={() => setItems(() => [])}
        />
      )}
      {!isNoticeStale && task.notice}
      <Unmatched
        kept={kept}
        onMatch={match}
        onDiscard={(player) => change(() => classes.discard(id, player), { key: 'collect.discarded' })}
      />
      <Received kept={kept} onMatch={match} />
    </div>
  );
}
