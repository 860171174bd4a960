import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { QuestSave } from '../../../formats/quest-save.ts';
import type { Saves } from '../../../storage/saves.ts';
import type { GameProps } from '../../ui/play/hosted.ts';
import { UnreadableSave } from '../../ui/play/troubles.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { Waiting } from '../../ui/waiting.tsx';
import { excursionTo } from '../rules/excursion.ts';
import type { Assets } from './assets.ts';
import { Sitting } from './screens/sitting.tsx';

interface Props extends GameProps {
  assets: Assets;
  saves: Saves<QuestSave>;
  dungeon: string;
}

function Trip({ dungeon, ...props }: Props & { onStrayed: () => void }): JSX.Element {
  const { assets, saves, onExit } = props;
  const loading = useLoaded(() => saves.load());
  const [startsOver, setStartsOver] = useState(false);
  const found = loading.value;
  const save = found?.kind === 'found' ? found.checkpoint : null;
  const { level, stored } = useMemo(() => excursionTo(assets.content, dungeon, save), [save]);
  if (!found) return <Waiting loading={loading} onBack={onExit} />;
  if ((found.kind === 'damaged' || found.kind === 'newer') && !startsOver)
    return (
      <UnreadableSave game="quest" why={found.kind} onNewGame={() => setStartsOver(true)} onExit={onExit} />
    );

  const homeward: Saves<QuestSave> = {
    ...saves,
    autosave: (checkpoint) => saves.autosave(stored(checkpoint)),
    save: (checkpoint) => saves.save(stored(checkpoint)),
  };
  return <Sitting {...props} saves={homeward} opening={{ save, goTo: { level } }} />;
}

/** The quest in an assignment's dungeon. If that is finished before the assignment is, it begins again. */
export function Excursion(props: Props): JSX.Element {
  const [trip, setTrip] = useState(0);
  return <Trip key={trip} {...props} onStrayed={() => setTrip(trip + 1)} />;
}
