import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Player } from '../../../formats/player.ts';
import type { QuestSave } from '../../../formats/quest-save.ts';
import type { Saves } from '../../../storage/saves.ts';
import '../../ui/problem/styles/index.css';
import { useServices } from '../../ui/services.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { Waiting } from '../../ui/waiting.tsx';
import { type Assets, loadAssets } from './assets.ts';
import './quest.css';
import { Play } from './screens/play.tsx';
import { QuestMenu } from './screens/quest-menu.tsx';
import { Session } from './session.ts';

export interface QuestProps {
  player: Player;
  /** The shell's options, which the pause menu opens. */
  Options: ComponentType<{ onBack: () => void }>;
  /** Called with true while the quest draws its own world. */
  onPlaying: (playing: boolean) => void;
  onExit: () => void;
}

interface SittingProps extends QuestProps {
  assets: Assets;
  saves: Saves<QuestSave>;
  save: QuestSave | null;
}

function Sitting({ assets, saves, save, player, Options, onPlaying, onExit }: SittingProps): JSX.Element {
  const services = useServices();
  const opening = useLoaded(
    () => Session.open(services, assets, player, saves, save),
    (late) => late.close(),
  );
  const session = opening.value;
  useLayoutEffect(() => {
    onPlaying(session !== null);
    return () => onPlaying(false);
  }, [session]);
  return session ? (
    <Play session={session} Options={Options} onExit={onExit} />
  ) : (
    <Waiting loading={opening} onBack={onExit} />
  );
}

/** The quest, from finding the player's save to leaving for the title. */
export function Quest(props: QuestProps): JSX.Element {
  const { player, onExit } = props;
  const services = useServices();
  const saves = useMemo(() => services.store.saves(player.id, 'quest'), []);
  const loading = useLoaded(() => Promise.all([loadAssets(services), saves.load()]));
  const [chosen, setChosen] = useState<{ save: QuestSave | null } | null>(null);
  if (!loading.value) return <Waiting loading={loading} onBack={onExit} />;

  const [assets, found] = loading.value;
  if (!chosen && found.kind !== 'empty') {
    return (
      <QuestMenu
        player={player}
        assets={assets}
        found={found}
        onStart={(save) => setChosen({ save })}
        onBack={onExit}
      />
    );
  }
  return <Sitting {...props} assets={assets} saves={saves} save={chosen?.save ?? null} />;
}
