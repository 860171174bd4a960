import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { QuestSave } from '../../../../formats/quest-save.ts';
import type { Errand, Hosted } from '../../../ui/play/hosted.ts';
import { Keeper, type SaveSlots } from '../../../ui/play/keeper.ts';
import { OtherWindow } from '../../../ui/play/troubles.tsx';
import { Waiting } from '../../../ui/waiting.tsx';
import { useWatched } from '../../../ui/watched.ts';
import { hasStrayed } from '../../rules/excursion.ts';
import type { Phase } from '../../rules/state.ts';
import type { Assets } from '../assets.ts';
import { KEEPING } from '../keeping.ts';
import type { Opening } from '../session.ts';
import { Shop } from '../shop/shop.tsx';
import { PuzzleScreen } from '../specials/shapes/shapes-screen.tsx';
import { Story } from '../story/story.tsx';
import { Explore } from './explore.tsx';
import { Befriended, Defeat, Leap, LevelDone, Victory } from './outcomes.tsx';
import { Pause } from './pause.tsx';
import { Play, useSession } from './play.tsx';
import type { PlayProps } from './props.ts';
import { Stats } from './stats.tsx';

interface Props extends Hosted {
  assets: Assets;
  saves: SaveSlots<QuestSave>;
  opening: Opening;
  errand?: Errand | undefined;
  /** Play has led on out of an assignment's dungeon. */
  onStrayed?: () => void;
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
export function Sitting(props: Props): JSX.Element {
  const { assets, saves, opening, errand, player, Options, onPlaying, onExit } = props;
  const keeper = useMemo(() => new Keeper(saves, KEEPING, opening.save), []);
  const clash = useWatched(keeper.clash);
  const loading = useSession(assets, player, opening, onPlaying);
  const session = loading.value;
  useLayoutEffect(
    () => session?.shown.watch((shown) => shown && keeper.follow(shown.view.checkpoint)),
    [session],
  );
  useLayoutEffect(() => {
    if (errand?.work.kind !== 'dungeon' || errand.done) return undefined;
    const { dungeon } = errand.work;
    return session?.shown.watch(
      (shown) => shown && hasStrayed(assets.content, dungeon, shown.view) && props.onStrayed?.(),
    );
  }, [session, errand?.done]);
  if (!session) return <Waiting loading={loading} onBack={onExit} />;

  return (
    <Play
      session={session}
      errand={errand}
      onExit={onExit}
      between={(play) => {
        const Between = BETWEEN_BATTLES[play.shown.view.phase.kind] ?? Explore;
        return <Between {...play} />;
      }}
      pause={(play) => <Pause {...play} keeper={keeper} Options={Options} />}
      stats={(play) => <Stats {...play} />}
      urgent={
        clash &&
        (({ shown }) => (
          <OtherWindow
            game="quest"
            name={player.name}
            clash={clash}
            onStay={() => keeper.takeOver(shown.view.checkpoint)}
            onExit={onExit}
          />
        ))
      }
    />
  );
}
