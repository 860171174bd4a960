import type { JSX } from 'preact';
import { useContext, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { MazeRun, MazeSave } from '../../../../formats/maze-save.ts';
import type { Hosted } from '../../../ui/play/hosted.ts';
import { Keeper, type Keeping, type SaveSlots } from '../../../ui/play/keeper.ts';
import { useSitting } from '../../../ui/play/sitting.ts';
import { Failed, OtherWindow } from '../../../ui/play/troubles.tsx';
import { Covered } from '../../../ui/screen.tsx';
import { useServices } from '../../../ui/services.ts';
import { Waiting } from '../../../ui/waiting.tsx';
import { useWatched } from '../../../ui/watched.ts';
import { WorldCanvas } from '../../../ui/world.tsx';
import type { Assets } from '../assets.ts';
import { Session } from '../session.ts';
import { Pause } from './pause.tsx';
import { Play } from './play.tsx';

const KEEPING: Keeping<MazeSave> = {
  gist: (save) => JSON.stringify(save),
  milestones: ({ best }) => best?.level ?? 0,
};

/** An Esc that ends pointer lock may reach the page as well, and must not undo the pause that it has just caused. */
const ESCAPE_ECHO_MS = 250;

interface Props extends Hosted {
  assets: Assets;
  saves: SaveSlots<MazeSave>;
  save: MazeSave;
  run: MazeRun;
  onEnd: (save: MazeSave) => void;
}

function Running({
  session,
  keeper,
  ...props
}: Props & { session: Session; keeper: Keeper<MazeSave> }): JSX.Element | null {
  const { player, Options, onEnd, onExit } = props;
  const { input, sound } = useServices();
  const shown = useWatched(session.shown);
  const drawn = useWatched(session.drawn);
  const failed = useWatched(session.failed);
  const clash = useWatched(keeper.clash);
  const covered = useContext(Covered);
  const [pause, setPause] = useState<{ until: number } | null>(null);
  const stopped = covered || pause !== null || clash !== null || failed;
  session.preferences = player.preferences;

  function halt(hold = 0): void {
    session.paused.set(true);
    session.keep();
    setPause((already) => already ?? { until: performance.now() + hold });
  }
  useLayoutEffect(
    () => session.paused.set(stopped || drawn !== shown?.level),
    [stopped, drawn, shown?.level],
  );
  useLayoutEffect(() => {
    // The tab may have been left while the rules were on their way.
    if (document.hidden) halt();
    return input.onInterrupt(() => halt());
  }, []);
  useLayoutEffect(() => sound.music(shown?.phase === 'caught' ? null : 'maze'), [shown?.phase]);
  useLayoutEffect(
    () => void (shown?.phase === 'over' && !clash && onEnd(session.checkpoint())),
    [shown, clash],
  );
  if (!shown) return null;

  function stop(): void {
    const save = session.checkpoint();
    const ended = {
      ...save,
      run: save.run && { ...save.run, ending: save.run.ending ?? ('stopped' as const) },
    };
    void keeper.save(ended).then(() => keeper.clash.value ?? onEnd(ended));
  }
  function screen(): JSX.Element | null {
    if (failed) return <Failed game="maze" onExit={onExit} />;
    if (clash) {
      const stay = (): void => void keeper.takeOver(session.checkpoint());
      return <OtherWindow game="maze" name={player.name} clash={clash} onStay={stay} onExit={onExit} />;
    }
    if (!pause)
      return covered || !shown ? null : (
        <Play session={session} shown={shown} onPause={halt} onLost={() => halt(ESCAPE_ECHO_MS)} />
      );
    return (
      <Pause
        run={session.checkpoint().run ?? props.run}
        Options={Options}
        onResume={() => performance.now() >= pause.until && setPause(null)}
        onLeave={() => void keeper.save(session.checkpoint()).then(() => keeper.clash.value ?? onExit())}
        onStop={stop}
      />
    );
  }
  return (
    <>
      <WorldCanvas scene={session.scene} follows={[session.changes, session.paused]} />
      {screen()}
    </>
  );
}

/** A run, saved as it goes, until it ends or the player leaves it. */
export function Sitting(props: Props): JSX.Element {
  const { assets, saves, save, run, player, onPlaying } = props;
  const { sound } = useServices();
  const keeper = useMemo(() => new Keeper(saves, KEEPING, null), []);
  const loading = useSitting(
    () =>
      Session.open({
        assets,
        sound,
        save,
        run,
        preferences: player.preferences,
        keep: (now) => keeper.follow(now),
      }),
    onPlaying,
  );
  const session = loading.value;

  if (!session) return <Waiting loading={loading} onBack={props.onExit} />;
  return <Running {...props} session={session} keeper={keeper} />;
}
