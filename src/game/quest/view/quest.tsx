import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Player } from '../../../formats/player.ts';
import type { QuestSave } from '../../../formats/quest-save.ts';
import type { Saves } from '../../../storage/saves.ts';
import { useServices } from '../../ui/services.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { Waiting } from '../../ui/waiting.tsx';
import { useWatched } from '../../ui/watched.ts';
import type { Phase } from '../rules/state.ts';
import { type Assets, loadAssets } from './assets.ts';
import { Keeper } from './keeper.ts';
import { Explore } from './screens/explore.tsx';
import { Defeat, LevelDone, Notice, Victory } from './screens/outcomes.tsx';
import { Clash, Pause } from './screens/pause.tsx';
import { Play, useSession } from './screens/play.tsx';
import type { PlayProps } from './screens/props.ts';
import { QuestMenu } from './screens/quest-menu.tsx';
import { Stats } from './screens/stats.tsx';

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

const BETWEEN_BATTLES: Partial<Record<Phase['kind'], ComponentType<PlayProps>>> = {
  'level-done': LevelDone,
  defeated: Defeat,
  won: Victory,
  story: Notice,
  befriended: Notice,
  leap: Notice,
};

function Sitting({ assets, saves, save, player, Options, onPlaying, onExit }: SittingProps): JSX.Element {
  const keeper = useMemo(() => new Keeper(saves, save), []);
  const clash = useWatched(keeper.clash);
  const opening = useSession(assets, player, { save }, onPlaying);
  const session = opening.value;
  useLayoutEffect(
    () => session?.shown.watch((shown) => shown && keeper.follow(shown.view.checkpoint)),
    [session],
  );
  if (!session) return <Waiting loading={opening} onBack={onExit} />;

  return (
    <Play
      session={session}
      onExit={onExit}
      between={(props) => {
        const Between = BETWEEN_BATTLES[props.shown.view.phase.kind] ?? Explore;
        return <Between {...props} />;
      }}
      pause={(props) => <Pause {...props} keeper={keeper} Options={Options} />}
      stats={(props) => <Stats {...props} />}
      urgent={clash && ((props) => <Clash {...props} keeper={keeper} clash={clash} />)}
    />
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
