import type { JSX } from 'preact';
import { useCallback, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Assignment, Work } from '../../../../formats/class/assignment.ts';
import type { Tally } from '../../../../formats/class/report.ts';
import type { Player } from '../../../../formats/player.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { ServicesContext, useSay, useServices } from '../../../ui/services.ts';
import { useWatched, type Watched } from '../../../ui/watched.ts';
import { Door, type Game } from '../../door.tsx';
import { Options } from '../../screens/options.tsx';
import { countingStore } from './counting.ts';
import { Progress } from './progress.tsx';

const GAME_FOR: Record<Work['kind'], Game> = { standards: 'practice', dungeon: 'quest', pack: 'quiz' };

/** Volumes would seem broken while the sound is held back, so that is offered first. */
function MutedOptions({ muted, onBack }: { muted: Watched<boolean>; onBack: () => void }): JSX.Element {
  const say = useSay();
  const [asking, setAsking] = useState(muted.value);
  if (!asking) return <Options onBack={onBack} />;
  const choices = [
    { label: say('assignment.more-options'), onPress: () => setAsking(false) },
    { label: say('assignment.sound-on'), onPress: () => (muted.set(false), onBack()) },
  ];
  return (
    <Dialog
      name="assignment/sound"
      title={say('options.title')}
      text={say('assignment.muted')}
      choices={choices}
      onBack={onBack}
    />
  );
}

interface Props {
  assignment: Assignment;
  tally: Watched<Tally>;
  player: Player;
  muted: Watched<boolean>;
  onPlaying: (playing: boolean) => void;
  /** The game has been left, whether or not the assignment is done. */
  onStopped: () => void;
}

/** The game that an assignment is played in, with the count of its answers in a corner. */
export function Playing({ assignment, tally, player, muted, onPlaying, onStopped }: Props): JSX.Element {
  const { work, timers, problems } = assignment;
  const services = useServices();
  const say = useSay();
  const { tries } = useWatched(tally);
  const store = useMemo(() => countingStore(services.store, assignment, tally), []);
  const counted = useMemo(() => ({ ...services, store }), [services]);
  const hosted = useMemo(
    (): Player => (timers ? player : { ...player, preferences: { ...player.preferences, bossTimer: 'off' } }),
    [player],
  );
  const OwnOptions = useCallback(
    ({ onBack }: { onBack: () => void }) => <MutedOptions muted={muted} onBack={onBack} />,
    [],
  );
  useLayoutEffect(() => {
    document.documentElement.classList.add('on-errand');
    return () => document.documentElement.classList.remove('on-errand');
  }, []);
  return (
    <ServicesContext.Provider value={counted}>
      <Door
        game={GAME_FOR[work.kind]}
        part={null}
        player={hosted}
        errand={{
          work,
          timers,
          left: Math.max(0, problems - tries),
          done: tries >= problems,
          onFinished: onStopped,
        }}
        Options={OwnOptions}
        onPlaying={onPlaying}
        onExit={onStopped}
        onClose={onStopped}
      />
      <aside class="errand" aria-label={say('title.assignment')} aria-live="polite" aria-atomic="true">
        <Progress tries={tries} problems={problems} />
      </aside>
    </ServicesContext.Provider>
  );
}
