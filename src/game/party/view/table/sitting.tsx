import type { JSX } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import { Dialog } from '../../../ui/dialog.tsx';
import { useSitting } from '../../../ui/play/sitting.ts';
import { Failed } from '../../../ui/play/troubles.tsx';
import { Covered } from '../../../ui/screen.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import { Waiting } from '../../../ui/waiting.tsx';
import { useWatched } from '../../../ui/watched.ts';
import type { TableSetup, TableView } from '../../rules/table/types.ts';
import type { Minds } from '../minds.ts';
import { Robot } from '../parts/robot.tsx';
import { DrawTurn } from './draw-turn.tsx';
import { Final } from './final.tsx';
import { GuessTurn } from './guess-turn.tsx';
import { Outcome } from './outcome.tsx';
import { Ready } from './ready.tsx';
import { Results } from './results.tsx';
import { Session } from './session.ts';

interface Ways {
  onAgain: () => void;
  onExit: () => void;
}

function Running({
  session,
  view,
  onAgain,
  onExit,
}: Ways & { session: Session; view: TableView }): JSX.Element {
  const say = useSay();
  const { input } = useServices();
  const covered = useContext(Covered);
  const [paused, setPaused] = useState(false);
  const { phase, settings, turn } = view;

  useLayoutEffect(() => session.paused.set(paused || covered), [paused, covered]);
  useLayoutEffect(() => {
    if (phase !== 'turn') return undefined;
    function halt(): void {
      // A hidden page may not be drawn again for a while, so the clock is stopped first.
      session.paused.set(true);
      setPaused(true);
    }
    if (document.hidden) halt();
    return input.onInterrupt(halt);
  }, [phase]);

  const resume = (): void => setPaused(false);
  function giveUp(): void {
    session.send({ kind: 'give-up' });
    resume();
  }
  function screen(): JSX.Element {
    const playing = { session, view, onPause: () => setPaused(true) };
    if (phase === 'ready') return <Ready {...playing} />;
    if (phase === 'outcome') return <Outcome {...playing} />;
    if (phase === 'results') return <Results {...playing} />;
    if (phase === 'final') return <Final {...playing} onAgain={onAgain} onExit={onExit} />;
    const Turn = settings.mode === 'draw' ? DrawTurn : GuessTurn;
    return <Turn key={turn.sheet} {...playing} />;
  }

  return (
    <>
      <Covered.Provider value={paused || covered}>{screen()}</Covered.Provider>
      {paused && (
        <Dialog
          name="party/table/pause"
          class="table-pause"
          title={say('party.table.paused')}
          choices={[
            { label: say('party.resume'), onPress: resume },
            ...(phase === 'turn' ? [{ label: say('party.table.give-up'), onPress: giveUp }] : []),
            { label: say('party.table.quit'), onPress: onExit },
          ]}
          onBack={resume}
          closesOn="pause"
        >
          <Robot mood="sleeping" />
        </Dialog>
      )}
    </>
  );
}

function Opened({ session, ...ways }: Ways & { session: Session }): JSX.Element | null {
  const view = useWatched(session.view);
  const failed = useWatched(session.failed);
  if (failed) return <Failed game="party/table" onExit={ways.onExit} />;
  return view && <Running session={session} view={view} {...ways} />;
}

/** One game, from its first turn to its podium. */
export function Sitting({ setup, minds, ...ways }: Ways & { setup: TableSetup; minds: Minds }): JSX.Element {
  const { sound } = useServices();
  const loading = useSitting(() => Session.open(setup, minds, sound));
  if (!loading.value) return <Waiting loading={loading} onBack={ways.onExit} />;
  return <Opened session={loading.value} {...ways} />;
}
