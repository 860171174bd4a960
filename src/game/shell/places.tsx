import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Player } from '../../formats/player.ts';
import { isOneFile } from '../../storage/embedded.ts';
import { Fetched, Onward, Reading } from '../ui/fetched.tsx';
import type { Watched } from '../ui/watched.ts';
import { Door, isGame } from './door.tsx';
import type { Go, Route } from './route.ts';
import { type Duties, type Duty, hidesGames, nextDuty } from './school/assignments/duties.ts';
import { Admit } from './school/joining/admit.tsx';
import { About } from './screens/about.tsx';
import { Goodnight } from './screens/goodnight.tsx';
import { KeepSafe } from './screens/keep-safe.tsx';
import { NewPlayer } from './screens/new-player.tsx';
import { NoServer } from './screens/no-server.tsx';
import { Options } from './screens/options.tsx';
import { Players } from './screens/players.tsx';
import { Title, type TitleChoice } from './screens/title.tsx';
import { useHousehold, useShell } from './shell.ts';

interface Props {
  route: Route;
  go: Go;
  duties: Duties;
  muted: Watched<boolean>;
  onPlaying: (playing: boolean) => void;
}

/** Closes a game's door while an assignment hides it. A child who is already inside is left to play on. */
function Permit(props: { duties: Duty[] | null; onBack: () => void; children: JSX.Element }): JSX.Element {
  const { duties, onBack } = props;
  const inside = useRef(false);
  inside.current ||= duties !== null && !duties.some(hidesGames);
  if (inside.current) return props.children;
  return duties ? <Onward to={onBack} /> : <Reading onBack={onBack} />;
}

/** The screens of the place that a route names. */
export function Places({ route, go, duties, muted, onPlaying }: Props): JSX.Element {
  const { place, part, visit } = route;
  const { profile } = useShell();
  const { player, players } = useHousehold();
  const [lastChoice, setLastChoice] = useState<TitleChoice | null>(null);
  const [joiningFrom, setJoiningFrom] = useState<Route | null>(null);
  const key = `${place} ${visit}`;
  const toTitle = (): void => go('title');
  const isPlay = (choice: string): boolean => isGame(choice) || choice === 'assignment';

  function choose(choice: TitleChoice): void {
    setLastChoice(choice);
    go(isPlay(choice) && players.length > 1 ? 'players' : choice);
  }
  function play(): void {
    if (lastChoice && isPlay(lastChoice)) return go(lastChoice);
    setLastChoice(null);
    go('chosen');
  }
  function startAfresh(): void {
    setLastChoice(null);
    duties.refresh();
    toTitle();
  }
  function welcome(restored: Player | null): void {
    if (restored) profile.choose(restored);
    void profile.refresh().then(startAfresh);
  }

  if (isOneFile() && (place === 'join' || place === 'room')) return <NoServer onBack={toTitle} />;
  switch (place) {
    case 'title':
      if (!duties.list) return <Reading onBack={toTitle} />;
      return <Title first={lastChoice} duty={nextDuty(duties.list)} onChoose={choose} />;
    case 'players':
      return <Players key={key} onChosen={play} onBack={toTitle} />;
    case 'chosen': {
      const { list } = duties;
      return list ? (
        <Onward to={() => go(nextDuty(list) ? 'title' : 'quest')} />
      ) : (
        <Reading onBack={toTitle} />
      );
    }
    case 'options': {
      const options = <Options onBack={toTitle} />;
      return player ? (
        <Admit key={key} player={player} onBack={toTitle}>
          {options}
        </Admit>
      ) : (
        options
      );
    }
    case 'about':
      return <About onBack={toTitle} />;
    case 'install':
      return <KeepSafe onBack={toTitle} />;
    case 'close':
      return <Goodnight onBack={toTitle} />;
    case 'class':
      // It keeps one key from page to page, since the teacher's sign-in is in its memory.
      return (
        <Fetched key={place} load={() => import('../classroom/classroom.tsx')} onBack={toTitle}>
          {({ Classroom }) => <Classroom part={part} onExit={toTitle} />}
        </Fetched>
      );
    case 'party':
      return (
        <Permit key={key} duties={duties.list} onBack={toTitle}>
          <Fetched load={() => import('../party/view/party.tsx')} onBack={toTitle}>
            {({ Party }) => <Party onPlaying={onPlaying} onJoin={() => go('room')} onExit={toTitle} />}
          </Fetched>
        </Permit>
      );
    case 'room':
      // It keeps one key from code to code, so that the AI is started only once.
      return (
        <Permit key={place} duties={duties.list} onBack={toTitle}>
          <Fetched load={() => import('../party/view/room.tsx')} onBack={toTitle}>
            {({ Room }) => (
              <Room code={part} onCode={(code) => go('room', code ?? undefined)} onExit={() => go('party')} />
            )}
          </Fetched>
        </Permit>
      );
    case 'my-class':
      return (
        <Fetched key={key} load={() => import('./school/my-class.tsx')} onBack={toTitle}>
          {({ MyClass }) => <MyClass duties={duties.list} go={go} onReceived={startAfresh} />}
        </Fetched>
      );
    case 'join': {
      const game = joiningFrom?.visit === visit - 1 ? joiningFrom.place : null;
      const back = (): void => go(game ?? 'title');
      return (
        <Fetched key={key} load={() => import('./school/joining/join.tsx')} onBack={toTitle}>
          {({ Join }) => <Join code={part} onDone={game ? back : startAfresh} onBack={back} />}
        </Fetched>
      );
    }
    case 'in':
      return (
        <Fetched key={key} load={() => import('./school/links/restore.tsx')} onBack={toTitle}>
          {({ Restore }) => <Restore code={part ?? ''} onDone={welcome} />}
        </Fetched>
      );
    case 'do':
      return (
        <Fetched key={key} load={() => import('./school/assignments/receive.tsx')} onBack={toTitle}>
          {({ Receive }) => <Receive delivery={part ?? ''} onReceived={startAfresh} onBack={toTitle} />}
        </Fetched>
      );
  }

  if (!player) return <NewPlayer onBack={toTitle} />;
  const hosted = { player, onPlaying, onExit: toTitle };
  return (
    <Admit key={`${key} ${player.id}`} player={player} onBack={toTitle}>
      {place === 'assignment' ? (
        <Fetched load={() => import('./school/assignments/assignment.tsx')} onBack={toTitle}>
          {({ AssignmentPlay }) => <AssignmentPlay {...hosted} id={part} duties={duties} muted={muted} />}
        </Fetched>
      ) : (
        <Permit duties={duties.list} onBack={toTitle}>
          <Door
            {...hosted}
            game={place}
            part={part}
            Options={Options}
            onClose={() => go('close')}
            onJoin={() => (setJoiningFrom(route), go('join'))}
          />
        </Permit>
      )}
    </Admit>
  );
}
