import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../ui/button.tsx';
import { Dialog, Page } from '../../../ui/dialog.tsx';
import { Fetched } from '../../../ui/fetched.tsx';
import type { GameProps } from '../../../ui/play/hosted.ts';
import { today } from '../../../ui/play/today.ts';
import { useSay } from '../../../ui/services.ts';
import { Sprite } from '../../../ui/sprite.tsx';
import { dailyRun, isLost } from '../../rules/plan.ts';
import { type Bookmark, canContinue, dailyOn, hasUnsavedRun } from '../../rules/saves.ts';
import type { Assets, Source } from '../assets.ts';
import type { Journal } from '../journal.ts';
import { Slots, standingOf } from '../screens/slots.tsx';
import type { Syllabus } from '../screens/study.tsx';
import { useCanSignIn } from './account.ts';
import { Achievements } from './achievements.tsx';
import { Setup } from './setup.tsx';

/** Each with its badge. */
const ENTRIES = {
  continue: 'halfway',
  'new-game': 'first-chest',
  study: 'scholar',
  daily: 'daily',
  load: 'comeback',
  packs: 'own-pack',
  achievements: 'victory',
  settings: null,
  about: null,
};
type Entry = keyof typeof ENTRIES;

interface Props extends Pick<GameProps, 'Options' | 'onExit' | 'onJoin'> {
  assets: Assets;
  journal: Journal;
  onResume: (bookmark: Bookmark) => void;
  onNewRun: (source: Source, topics: Syllabus['topics']) => void;
  onStudy: (source: Source, syllabus: Syllabus) => void;
}

const isAlive = (bookmark: Bookmark | null): bookmark is Bookmark =>
  bookmark !== null && !isLost(bookmark.run);

export function Menu(props: Props): JSX.Element {
  const { assets, journal, Options, onResume, onNewRun, onStudy, onJoin, onExit } = props;
  const canSignIn = useCanSignIn();
  const say = useSay();
  const [open, setOpen] = useState<Entry | Source | null>(null);
  const [from, setFrom] = useState<Entry | null>(null);
  const { art, bank, dungeon } = assets;
  const { save, history } = journal;
  const latest = journal.bookmark(save.latest);
  const canGoOn = latest !== null && canContinue(latest);
  const daily = (): Bookmark => dailyOn(save, history, dailyRun(dungeon, today()));
  const back = (): void => setOpen(null);

  function choose(entry: Entry): void {
    setFrom(entry);
    if (entry === 'continue' && latest) return onResume(latest);
    if (entry !== 'daily') return setOpen(entry);
    onResume(daily());
  }
  function labelOf(entry: Entry): string {
    if (entry !== 'daily') return entry === 'new-game' ? entry : `quiz.${entry}`;
    const { run } = daily();
    return run.won || isLost(run) ? 'quiz.daily.done' : 'quiz.daily';
  }

  if (open === 'new-game' || open === 'study' || (open && typeof open === 'object')) {
    const source = typeof open === 'object' ? open : bank;
    return (
      <Setup
        source={source}
        journal={journal}
        onDungeon={open === 'study' ? undefined : (topics) => onNewRun(source, topics)}
        onStudy={open === 'new-game' ? undefined : (syllabus) => onStudy(source, syllabus)}
        onBack={source === bank ? back : () => setOpen('packs')}
      />
    );
  }
  if (open === 'packs') {
    // The readers of teachers' files come only when they are wanted.
    return (
      <Fetched load={() => import('../packs/packs.tsx')} onBack={back}>
        {({ Packs }) => <Packs onChoose={setOpen} onBack={back} />}
      </Fetched>
    );
  }
  if (open === 'settings') return <Options onBack={back} />;
  if (open === 'achievements') return <Achievements art={art} earned={save.achievements} onBack={back} />;
  if (open === 'load') {
    return (
      <Page name="quiz/load" class="wide" title={say('quiz.load')} onBack={back}>
        <p class="words">
          {say(
            hasUnsavedRun(save, history) && save.slots.some(Boolean)
              ? 'quiz.load.replaces'
              : 'quiz.slots.text',
          )}
        </p>
        <Slots journal={journal} allows={isAlive} onChoose={(_, held) => held && onResume(held)} />
      </Page>
    );
  }
  if (open === 'about') {
    return (
      <Dialog
        name="quiz/about"
        class="wide"
        title={say('quiz.title')}
        choices={[{ label: say('back'), onPress: back }]}
        onBack={back}
      >
        <p class="words">{say('quiz.about.rules')}</p>
        <p class="words">{say('quiz.about.bank', { count: bank.pack.questions.length })}</p>
      </Dialog>
    );
  }

  const entries = (Object.keys(ENTRIES) as Entry[]).filter((entry) => entry !== 'continue' || canGoOn);
  return (
    <Page name="quiz/menu" class="wide quiz-menu" title={say('quiz.title')} onBack={onExit}>
      <div class="banner">
        <Sprite art={art} layers={['props/server']} />
        <Sprite art={art} layers={['chest']} />
        <p class="words">
          {say(isAlive(latest) ? standingOf(latest) : canGoOn ? 'quiz.results-due' : 'quiz.tagline')}
        </p>
        <Sprite art={art} layers={['props/crystal']} />
        <Sprite art={art} layers={['props/shelf']} />
      </div>
      <div class="tiles">
        {entries.map((entry, i) => (
          <Button
            key={entry}
            class={i === 0 ? 'green' : ''}
            first={entry === from}
            onPress={() => choose(entry)}
          >
            {ENTRIES[entry] && <Sprite art={art} layers={[`badges/${ENTRIES[entry]}`]} />}
            {say(labelOf(entry))}
          </Button>
        ))}
        {canSignIn && onJoin && <Button onPress={onJoin}>{say('quiz.sign-in')}</Button>}
        <Button effect="back" onPress={onExit}>
          {say('back')}
        </Button>
      </div>
    </Page>
  );
}
