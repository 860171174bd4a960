import type { ComponentType, JSX } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import { Covered } from '../../../ui/screen.tsx';
import { useServices } from '../../../ui/services.ts';
import { useWatched } from '../../../ui/watched.ts';
import { WorldCanvas } from '../../../ui/world.tsx';
import type { Session, Shown } from '../session.ts';
import { Bag } from './bag.tsx';
import { Battle } from './battle.tsx';
import { Explore } from './explore.tsx';
import { Defeat, LevelDone, Victory } from './outcomes.tsx';
import { Clash, Pause } from './pause.tsx';
import type { Overlay } from './props.ts';
import { Stats } from './stats.tsx';

interface Props {
  session: Session;
  Options: ComponentType<{ onBack: () => void }>;
  onExit: () => void;
}

const OUTCOMES = { 'level-done': LevelDone, defeated: Defeat, won: Victory };

function outcomeOf({ view }: Shown): (typeof OUTCOMES)[keyof typeof OUTCOMES] | undefined {
  return (OUTCOMES as Record<string, typeof Victory | undefined>)[view.phase.kind];
}

/** The world, with whichever screen the moment calls for over it. */
export function Play({ session, Options, onExit }: Props): JSX.Element | null {
  const { input } = useServices();
  const shown = useWatched(session.shown);
  const clash = useWatched(session.keeper.clash);
  const covered = useContext(Covered);
  const [overlay, setOverlay] = useState<Overlay | null>(null);

  // The bag gives orders to the rules, so they run on under it. Nothing is timed outside a battle.
  useLayoutEffect(() =>
    session.paused.set(covered || clash !== null || (overlay !== null && overlay !== 'bag')),
  );
  useLayoutEffect(
    () =>
      input.onInterrupt((reason) => {
        const now = session.shown.value;
        const matters = now && !outcomeOf(now) && (reason !== 'blur' || now.view.battle?.boss);
        if (matters) setOverlay((open) => open ?? 'pause');
      }),
    [],
  );
  if (!shown) return null;

  const props = { session, shown, open: setOverlay, onExit };
  const Current = outcomeOf(shown) ?? (shown.view.battle ? Battle : Explore);
  function over(): JSX.Element | null {
    if (clash) return <Clash {...props} clash={clash} />;
    if (overlay === 'pause') return <Pause {...props} Options={Options} />;
    if (overlay === 'stats') return <Stats {...props} />;
    return overlay && <Bag {...props} />;
  }
  return (
    <>
      <WorldCanvas scene={session.scene} follows={[session.shown, session.paused, session.wristTop]} />
      <Covered.Provider value={covered || clash !== null || overlay !== null}>
        <Current {...props} />
      </Covered.Provider>
      {over()}
    </>
  );
}
