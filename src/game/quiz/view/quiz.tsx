import type { JSX } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import { DeadEnd } from '../../ui/dead-end.tsx';
import { Reading } from '../../ui/fetched.tsx';
import type { GameProps } from '../../ui/play/hosted.ts';
import { freshSeed } from '../../ui/play/rules-session.ts';
import { OtherWindow, UnreadableSave } from '../../ui/play/troubles.tsx';
import { Covered } from '../../ui/screen.tsx';
import { useSay, useServices } from '../../ui/services.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { Waiting } from '../../ui/waiting.tsx';
import { useWatched } from '../../ui/watched.ts';
import { assignedRun, newRun } from '../rules/plan.ts';
import { atEntrance, type Bookmark } from '../rules/saves.ts';
import { type Assets, loadAssets, type Source } from './assets.ts';
import { Journal } from './journal.ts';
import { Menu } from './menu/menu.tsx';
import { usePrefetched } from './prefetch.ts';
import { Sitting } from './screens/sitting.tsx';
import { Study, type Syllabus } from './screens/study.tsx';
import './styles/index.css';

type Doing =
  | { kind: 'choosing' | 'opening' | 'unreadable' | 'no-pack' }
  | { kind: 'dungeon'; source: Source; bookmark: Bookmark }
  | { kind: 'study'; source: Source; syllabus: Syllabus };

interface VisitProps extends GameProps {
  assets: Assets;
  /** Comes back to the menu, with the save read afresh. */
  onDone: () => void;
}

/** The menu, and whatever is chosen from it. */
function Activity(props: VisitProps & { journal: Journal }): JSX.Element {
  const { assets, journal, player, errand, onExit } = props;
  // An assignment has no menu to come back to.
  const onDone = errand ? onExit : props.onDone;
  const { store } = useServices();
  const say = useSay();
  const [doing, setDoing] = useState<Doing>({
    kind: journal.unreadable ? 'unreadable' : errand ? 'opening' : 'choosing',
  });
  const served = usePrefetched(journal, assets.bank, doing);

  function begin(source: Source, topics: Syllabus['topics']): void {
    const { questions } = source.pack;
    const run = errand
      ? assignedRun(assets.dungeon, questions, source.id, errand.left, freshSeed())
      : newRun(assets.dungeon, questions, { pack: source.id, topics }, freshSeed());
    setDoing({ kind: 'dungeon', source, bookmark: atEntrance(run) });
  }
  async function sourceOf(pack: string | null): Promise<Source | null> {
    return pack === null ? assets.bank : store.questionPacks.get(pack);
  }
  async function resume(bookmark: Bookmark): Promise<void> {
    const source = await sourceOf(bookmark.run.pack);
    setDoing(source ? { kind: 'dungeon', source, bookmark } : { kind: 'no-pack' });
  }
  async function open(): Promise<void> {
    const source = await sourceOf(errand?.work.kind === 'pack' ? errand.work.pack : null);
    if (source && source.pack.questions.length > 0) begin(source, null);
    else setDoing({ kind: 'no-pack' });
  }
  useLayoutEffect(() => void (doing.kind === 'opening' && open()), []);

  if (doing.kind === 'opening') return <Reading onBack={onExit} />;
  if (doing.kind === 'dungeon' || doing.kind === 'study') {
    const table = { assets, journal, player, served, source: doing.source };
    if (doing.kind === 'study')
      return <Study {...props} table={table} syllabus={doing.syllabus} onExit={onDone} />;
    const { run } = doing.bookmark;
    const retry = (): void => begin(doing.source, run.topics);
    return (
      <Sitting
        key={run.id}
        {...props}
        table={table}
        bookmark={doing.bookmark}
        onRetry={retry}
        onExit={onDone}
      />
    );
  }
  if (doing.kind === 'unreadable' && journal.unreadable)
    return <UnreadableSave game="quiz" why={journal.unreadable} onNewGame={open} onExit={onExit} />;
  if (doing.kind === 'no-pack') {
    return (
      <DeadEnd
        name="quiz/no-pack"
        title={say('quiz.no-pack')}
        text={say('quiz.no-pack.text')}
        onBack={onDone}
      />
    );
  }
  return (
    <Menu
      {...props}
      onResume={resume}
      onNewRun={begin}
      onStudy={(source, syllabus) => setDoing({ kind: 'study', source, syllabus })}
    />
  );
}

/** Stops everything if another window has saved meanwhile. Either game then goes on from the menu, with that window's answers read in. */
function Guarded(props: VisitProps & { journal: Journal }): JSX.Element {
  const { journal, player, onDone } = props;
  const clash = useWatched(journal.keeper.clash);
  const covered = useContext(Covered);
  return (
    <>
      <Covered.Provider value={covered || clash !== null}>
        <Activity {...props} />
      </Covered.Provider>
      {clash && (
        <OtherWindow
          game="quiz"
          name={player.name}
          clash={clash}
          onStay={() => journal.takeOver().then(onDone)}
          onExit={clash === 'removed' ? props.onExit : onDone}
        />
      )}
    </>
  );
}

function Visit(props: VisitProps): JSX.Element {
  const services = useServices();
  const loading = useLoaded(() => Journal.open(services, props.player.id, !props.errand));
  return loading.value ? (
    <Guarded {...props} journal={loading.value} />
  ) : (
    <Waiting loading={loading} onBack={props.onExit} />
  );
}

/** Data Science Dungeon, from its main menu to leaving for the title. */
export function Quiz(props: GameProps): JSX.Element {
  const services = useServices();
  const loading = useLoaded(() => loadAssets(services));
  const [visit, setVisit] = useState(0);
  if (!loading.value) return <Waiting loading={loading} onBack={props.onExit} />;
  return <Visit key={visit} {...props} assets={loading.value} onDone={() => setVisit(visit + 1)} />;
}
