import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { PadModel } from '../../input/pad-layouts.ts';
import { hallScene } from '../quest/view/scene/hall.ts';
import type { GameProps } from '../ui/play/hosted.ts';
import { Covered } from '../ui/screen.tsx';
import { useServices } from '../ui/services.ts';
import { useLoaded } from '../ui/use-loaded.ts';
import { Waiting } from '../ui/waiting.tsx';
import { useWatched } from '../ui/watched.ts';
import { WorldCanvas } from '../ui/world.tsx';
import { type Address, readAddress, showAddress } from './address.ts';
import { About } from './screens/about.tsx';
import { Goodnight } from './screens/goodnight.tsx';
import { KeepSafe } from './screens/keep-safe.tsx';
import { NewPlayer } from './screens/new-player.tsx';
import { Options } from './screens/options.tsx';
import { PadSetup } from './screens/pad-setup.tsx';
import { Players } from './screens/players.tsx';
import { Title, type TitleChoice } from './screens/title.tsx';
import { useHousehold, useShell } from './shell.ts';

/** Each is fetched when it is first entered, and has the address `#/NAME`. */
const GAMES = {
  quest: async () => (await import('../quest/view/quest.tsx')).Quest,
  practice: async () => (await import('../quest/view/practice/practice.tsx')).Practice,
  maze: async () => (await import('../maze/view/maze.tsx')).Maze,
  quiz: async () => (await import('../quiz/view/quiz.tsx')).Quiz,
};

type Game = keyof typeof GAMES;
type Route = 'title' | Game | Exclude<TitleChoice, 'play'>;

const isGame = (name: string): name is Game => Object.keys(GAMES).includes(name);

const routeOf = ({ game }: Address): Route => (isGame(game) ? game : 'title');

function Hall(): JSX.Element | null {
  const { sound } = useServices();
  const art = useWatched(useShell().art);
  const scene = useMemo(() => art && hallScene(art), [art]);
  useEffect(() => sound.music('title'), []);
  return scene && <WorldCanvas scene={scene} />;
}

function Door({ game, ...props }: Omit<GameProps, 'Options'> & { game: Game }): JSX.Element {
  const { installer } = useShell();
  const loading = useLoaded(GAMES[game]);
  useEffect(() => installer.protectSaves(), []);
  // A browser remembers a script that failed to arrive, so only a reload tries again.
  if (!loading.value)
    return <Waiting loading={{ ...loading, retry: () => location.reload() }} onBack={props.onExit} />;
  const Entered = loading.value;
  return <Entered {...props} Options={Options} />;
}

/**
 * Brings in a waiting release at the title, where a reload loses nothing. A stale page could not start a game,
 * so it reloads at the game's door too.
 */
function useUpdates(atTitle: boolean, atDoor: boolean): void {
  const { offline } = useShell();
  const { store } = useServices();
  const update = useWatched(offline.update);
  useEffect(() => void (atTitle && offline.prepare()), [atTitle]);
  useEffect(() => {
    let wanted = atTitle ? update !== 'none' : atDoor && update === 'stale';
    if (wanted) {
      // This waits for every write. Progress that is held only in memory would not outlive a reload.
      void store
        .retry()
        .then(() => wanted && !['full', 'blocked'].includes(store.status()) && offline.applyUpdate());
    }
    return () => void (wanted = false);
  }, [atTitle, atDoor, update]);
}

export function App(): JSX.Element {
  const { input } = useServices();
  const { player, players } = useHousehold();
  const [arrival, setArrival] = useState({ ...readAddress(), visit: 0 });
  const [route, setRoute] = useState(routeOf(arrival));
  const [lastChoice, setLastChoice] = useState<TitleChoice>('play');
  const [playing, setPlaying] = useState(false);
  const [strangePad, setStrangePad] = useState<PadModel | null>(null);
  useUpdates(route === 'title' && !strangePad, isGame(route) && player !== null && !playing && !strangePad);

  useLayoutEffect(() => input.onUnknownPad((pad) => setStrangePad((already) => already ?? pad)), []);
  useLayoutEffect(() => {
    function follow(): void {
      const address = readAddress();
      setArrival(({ visit }) => ({ ...address, visit: visit + 1 }));
      setRoute(routeOf(address));
    }
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  // An address leads to its part only once, so that a reload later on does not move the hero.
  useLayoutEffect(() => {
    if (arrival.part !== null && (playing || !isGame(route))) setArrival({ ...arrival, part: null });
    else showAddress(isGame(route) ? { game: route, part: arrival.part } : null);
  }, [route, arrival, playing]);

  const toTitle = (): void => setRoute('title');
  function play(): void {
    setLastChoice(isGame(lastChoice) ? lastChoice : 'play');
    setRoute(isGame(lastChoice) ? lastChoice : 'quest');
  }
  function choose(choice: TitleChoice): void {
    setLastChoice(choice);
    const next = choice === 'play' ? 'quest' : choice;
    setRoute(isGame(next) && players.length > 1 ? 'players' : next);
  }

  function screen(): JSX.Element {
    switch (route) {
      case 'title':
        return <Title first={lastChoice} onChoose={choose} />;
      case 'players':
        return <Players onChosen={play} onBack={toTitle} />;
      case 'options':
        return <Options onBack={toTitle} />;
      case 'about':
        return <About onBack={toTitle} />;
      case 'install':
        return <KeepSafe onBack={toTitle} />;
      case 'close':
        return <Goodnight onBack={toTitle} />;
      default:
        if (!player) return <NewPlayer onBack={toTitle} />;
        return (
          <Door
            key={`${route} ${player.id} ${arrival.visit}`}
            game={route}
            part={arrival.part}
            onClose={() => setRoute('close')}
            player={player}
            onPlaying={setPlaying}
            onExit={toTitle}
          />
        );
    }
  }

  return (
    <>
      {!playing && <Hall />}
      <Covered.Provider value={strangePad !== null}>{screen()}</Covered.Provider>
      {strangePad && <PadSetup pad={strangePad} onDone={() => setStrangePad(null)} />}
    </>
  );
}
