import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Player } from '../../../../formats/player.ts';
import { Waiting } from '../../../ui/waiting.tsx';
import { useWatched } from '../../../ui/watched.ts';
import type { Phase } from '../../rules/state.ts';
import type { Assets } from '../assets.ts';
import { Keeper, type SaveSlots } from '../keeper.ts';
import type { Opening } from '../session.ts';
import { Shop } from '../shop/shop.tsx';
import { PuzzleScreen } from '../specials/shapes/puzzle-screen.tsx';
import { Story } from '../story/story.tsx';
import { Explore } from './explore.tsx';
import { Befriended, Defeat, Leap, LevelDone, Victory } from './outcomes.tsx';
import { Clash, Pause } from './pause.tsx';
import { Play, useSession } from './play.tsx';
import type { PlayProps } from './props.ts';
import { Stats } from './stats.tsx';

/** What the shell gives to whatever is played. */
export interface Hosted {
  player: Player;
  /** The shell's options, which the menus open. */
  Options: ComponentType<{ onBack: () => void }>;
  /** Called with true while the quest draws its own world. */
  onPlaying: (playing: boolean) => void;
  onExit: () => void;
}

interface Props extends Hosted {
  assets: Assets;
  saves: SaveSlots;
  opening: Opening;
}

const BETWEEN_BATTLES: Partial<Record<Phase['kind'], ComponentType<PlayProps>>> = {
  shop: Shop,
  puzzle: PuzzleScreen,
  example: PuzzleScreen,
  lesson: PuzzleScreen,
  story: Story,
  befriended: Befriended,
  leap: Leap,
  'level-done': LevelDone,
  defeated: Defeat,
  won: Victory,
};

/** Play that is saved as it goes, from one opening until the player leaves. */
export function Sitting({ assets, saves, opening, player, Options, onPlaying, onExit }: Props): JSX.Element {
  const keeper = useMemo(() => new Keeper(saves, opening.save), []);
  const clash = useWatched(keeper.clash);
  const loading = useSession(assets, player, opening, onPlaying);
  const session = loading.value;
  useLayoutEffect(
    () => session?.shown.watch((shown) => shown && keeper.follow(shown.view.checkpoint)),
    [session],
  );
  if (!session) return <Waiting loading={loading} onBack={onExit} />;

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
