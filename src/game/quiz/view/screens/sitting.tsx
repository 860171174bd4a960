import type { JSX } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import type { GameProps, Hosted } from '../../../ui/play/hosted.ts';
import { useSitting } from '../../../ui/play/sitting.ts';
import { today } from '../../../ui/play/today.ts';
import { Failed } from '../../../ui/play/troubles.tsx';
import { Covered } from '../../../ui/screen.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import { Timer } from '../../../ui/timer.tsx';
import { Waiting } from '../../../ui/waiting.tsx';
import { useWatched } from '../../../ui/watched.ts';
import { WorldCanvas } from '../../../ui/world.tsx';
import { BOSS_SECONDS } from '../../rules/boss.ts';
import { usedUpNotice } from '../../rules/deal.ts';
import type { QuizView } from '../../rules/quiz.ts';
import { atChests, scoredAtWin } from '../../rules/results.ts';
import type { Bookmark } from '../../rules/saves.ts';
import { Explanation } from '../asking/explanation.tsx';
import { QuestionScreen } from '../asking/question.tsx';
import { Session, type Table } from '../session.ts';
import { Lair } from './lair.tsx';
import { Brightness, Earned, Hearts } from './meters.tsx';
import { Pause } from './pause.tsx';
import { Results } from './results.tsx';
import { RoomScreen } from './room.tsx';

const HURRY_SECONDS = 10;
/** How often the boss's clock is saved, since a reload gives no time to save it then. */
const CLOCK_SAVE_MS = 1000;

interface Props extends Omit<Hosted, 'player'>, Pick<GameProps, 'errand'> {
  table: Table;
  bookmark: Bookmark;
  /** Starts a new run on the same questions. */
  onRetry: () => void;
}

interface MomentProps extends Props {
  session: Session;
  view: QuizView;
  onPause: () => void;
}

function Ending({ session, view, table, errand, onRetry, onExit }: MomentProps): JSX.Element {
  const say = useSay();
  const { run } = session.bookmark();
  const won = view.phase.kind === 'won';
  const boss = { label: say('quiz.boss.fight'), onPress: () => session.send({ type: 'fight' }) };
  const again = { label: say(won ? 'new-game' : 'quiz.retry'), onPress: onRetry };
  const choices = errand
    ? [
        { label: say('quiz.errand.go-on'), onPress: onRetry },
        { label: say('quiz.errand.stop'), onPress: onExit },
      ]
    : [
        ...(run.day !== null ? [] : won ? [boss, again] : [again]),
        { label: say('main-menu'), onPress: onExit },
      ];
  const tomorrow = run.day === today() ? 'quiz.daily.tomorrow' : null;
  return (
    <Results
      table={table}
      ending={won ? 'won' : 'lost'}
      outcomes={run.results}
      scored={won ? scoredAtWin(run) : atChests(run.results)}
      note={errand ? 'quiz.errand.more' : tomorrow}
      choices={choices}
    />
  );
}

/** Whichever screen the rules call for. */
function Moment(props: MomentProps): JSX.Element {
  const { session, view, table, onPause } = props;
  const covered = useContext(Covered);
  const { phase, fight, misses } = view;
  const stakes = fight ? (
    <Hearts misses={fight.misses} />
  ) : (
    <Brightness
      art={table.assets.art}
      misses={misses}
      losing={phase.kind === 'explaining' && !phase.verdict.right}
    />
  );
  if (phase.kind === 'asking') {
    // An imported quiz is met whole before anything returns, whatever its difficulties.
    const difficulty = table.source.id === null ? phase.asked.question.difficulty : null;
    const usedUp = usedUpNotice(props.bookmark.run.topics, difficulty);
    return (
      <QuestionScreen
        key={phase.began}
        asked={phase.asked}
        stakes={
          <>
            {phase.ends !== null && <Timer clock={session} ends={phase.ends} hurrySeconds={HURRY_SECONDS} />}
            {stakes}
          </>
        }
        notice={phase.asked.dealt.repeat ? usedUp : null}
        leave={fight ? 'hint.pause' : 'quiz.close'}
        onAnswer={(reply) => session.send({ type: 'answer', reply })}
        onLeave={fight ? onPause : () => session.send({ type: 'close' })}
        checkLeaves={!fight}
        onPause={onPause}
      />
    );
  }
  if (phase.kind === 'explaining') {
    return (
      <Explanation {...phase} stakes={stakes} onContinue={() => session.send({ type: 'continue' })}>
        <Earned table={table} />
      </Explanation>
    );
  }
  if (fight) {
    const seconds = BOSS_SECONDS[table.player.preferences.bossTimer];
    return <Lair session={session} fight={fight} seconds={seconds} onPause={onPause} />;
  }
  if (phase.kind === 'won' || phase.kind === 'lost') return <Ending {...props} />;
  // Leaving the room's screen lets go of the steering.
  return covered ? <></> : <RoomScreen session={session} view={view} onPause={onPause} />;
}

function Play(props: Props & { session: Session }): JSX.Element | null {
  const { session, table, errand, Options, onExit } = props;
  const { input } = useServices();
  const view = useWatched(session.shown);
  const failed = useWatched(session.failed);
  const [pausing, setPausing] = useState(false);
  const isReading = view?.phase.kind === 'asking' || view?.phase.kind === 'explaining';
  const finished = errand?.done === true && !isReading;
  const stopped = useContext(Covered) || failed || pausing || finished;
  const { bossTimer } = table.player.preferences;
  useLayoutEffect(() => session.paused.set(stopped));
  useLayoutEffect(() => session.send({ type: 'timer', bossTimer }), [bossTimer]);
  useLayoutEffect(() => session.send({ type: 'serve', questions: table.served }), [table.served]);
  useLayoutEffect(() => {
    if (finished) void table.journal.keeper.save(table.journal.save).then(errand?.onFinished);
  }, [finished]);
  useLayoutEffect(
    () =>
      input.onInterrupt((reason) => {
        const phase = session.shown.value?.phase;
        const isTimed = phase?.kind === 'asking' && phase.ends !== null;
        if (isTimed || (phase?.kind === 'exploring' && reason !== 'blur')) setPausing(true);
      }),
    [],
  );
  const isTiming = !stopped && view?.phase.kind === 'asking' && view.phase.ends !== null;
  useLayoutEffect(() => {
    if (!isTiming) return undefined;
    const saving = setInterval(() => table.journal.keep(session.bookmark()), CLOCK_SAVE_MS);
    return () => clearInterval(saving);
  }, [isTiming]);
  if (!view) return null;
  return (
    <>
      <WorldCanvas scene={session.scene} follows={[session.moving, session.paused]} />
      <Covered.Provider value={stopped}>
        <Moment {...props} view={view} onPause={() => setPausing(true)} />
      </Covered.Provider>
      {failed && <Failed game="quiz" onExit={onExit} />}
      {pausing && !failed && (
        <Pause session={session} Options={Options} onResume={() => setPausing(false)} onExit={onExit} />
      )}
    </>
  );
}

/** A run in the dungeon, from one bookmark until the player leaves. */
export function Sitting(props: Props): JSX.Element {
  const { table, bookmark, onPlaying, onExit } = props;
  const services = useServices();
  const loading = useSitting(() => Session.open(services, table, bookmark), onPlaying);

  return loading.value ? (
    <Play {...props} session={loading.value} />
  ) : (
    <Waiting loading={loading} onBack={onExit} />
  );
}
