import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useWatched } from '../../../../ui/watched.ts';
import type { Settings } from '../../../rules/types.ts';
import { joinAddresses } from '../addresses.ts';
import type { Hosting } from '../hosting.ts';
import { DrawingRound } from './drawing-round.tsx';
import { Final, PartyGallery } from './final.tsx';
import { GuessingRound } from './guessing-round.tsx';
import { Lobby } from './lobby.tsx';
import { Manage } from './manage.tsx';
import { Paused } from './paused.tsx';
import { Results } from './results.tsx';
import { Setup } from './setup.tsx';
import { isUnderWay, type Show } from './show.ts';
import { Starting } from './starting.tsx';
import { Trouble } from './trouble.tsx';

/** The ways out of one sitting. */
export interface Ways {
  /** Starts again from what is kept. */
  onRetry: () => void;
  onNewParty: (last: Settings) => void;
  onExit: () => void;
}

/** Picks the screen for the state that the party is in. */
export function Screens({ hosting, ...ways }: { hosting: Hosting } & Ways): JSX.Element | null {
  const view = useWatched(hosting.view);
  const status = useWatched(hosting.status);
  const room = useWatched(hosting.room);
  const failed = useWatched(hosting.failed);
  const lapsed = useWatched(hosting.lapsed);
  const [aside, setAside] = useState<'setup' | 'gallery' | null>(null);
  const [isManaging, setManaging] = useState(false);
  const [switches, setSwitches] = useState(0);
  useLayoutEffect(() => setAside(null), [view?.phase]);
  if (!view) return null;

  const leave = (): void => {
    hosting.end();
    ways.onExit();
  };
  const startAnew = (): void => {
    hosting.end();
    ways.onNewParty(view.settings);
  };
  if (failed) return <Trouble why="failed" onRetry={ways.onRetry} onGiveUp={leave} />;
  if (lapsed) return <Trouble why="lapsed" onRetry={startAnew} onGiveUp={leave} />;
  if (status === 'replaced')
    return <Trouble why="replaced" onRetry={() => hosting.connect()} onGiveUp={leave} />;
  if (status === 'refused')
    return <Trouble why="refused" onRetry={() => hosting.connect()} onGiveUp={leave} />;

  const addresses = joinAddresses(location, room?.addresses ?? []);
  const invitation = room && {
    code: room.code,
    address: addresses[switches % addresses.length] ?? null,
    onSwitch: addresses.length > 1 ? () => setSwitches(switches + 1) : null,
  };
  const show: Show = { hosting, view, status, invitation, onTools: () => setManaging(true) };
  const back = (): void => setAside(null);

  if (isManaging) return <Manage show={show} onBack={() => setManaging(false)} onEnd={leave} />;
  if (isUnderWay(view) && (view.paused || status !== 'open')) return <Paused show={show} />;
  switch (view.phase) {
    case 'lobby': {
      if (aside !== 'setup') return <Lobby show={show} onSetup={() => setAside('setup')} />;
      const change = (settings: Settings): void => {
        hosting.send({ kind: 'settings', settings });
        back();
      };
      return <Setup settings={view.settings} done="party.host.done" onDone={change} onBack={back} />;
    }
    case 'starting':
      return <Starting show={show} />;
    case 'round':
      return view.settings.mode === 'guess' ? <GuessingRound show={show} /> : <DrawingRound show={show} />;
    case 'results':
      return <Results show={show} />;
    case 'final':
      if (aside === 'gallery') return <PartyGallery show={show} onBack={back} />;
      return <Final show={show} onGallery={() => setAside('gallery')} onNewParty={startAnew} />;
  }
}
