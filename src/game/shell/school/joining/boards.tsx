import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Boards as Rankings, SYNC } from '../../../../formats/api/sync.ts';
import { call } from '../../../../storage/sync/client.ts';
import { timeOf } from '../../../maze/view/narration.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog, Page } from '../../../ui/dialog.tsx';
import { Icon } from '../../../ui/glyph.tsx';
import { today } from '../../../ui/play/today.ts';
import { useSay, useServices } from '../../../ui/services.ts';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { Waiting } from '../../../ui/waiting.tsx';
import { useWatched } from '../../../ui/watched.ts';
import './joining.css';
import { WithSchoolText } from './school-text.tsx';

/** Below these, a child sees only her own place. */
const SHOWN_PLACES = 5;

interface Entry {
  name: string;
  mine: boolean;
  score: string;
}

function Board({ title, icon, entries }: { title: string; icon: string; entries: Entry[] }): JSX.Element {
  const say = useSay();
  const shown = entries
    .map((entry) => ({ ...entry, place: entries.findIndex(({ score }) => score === entry.score) + 1 }))
    .filter(({ mine }, i) => i < SHOWN_PLACES || mine);
  return (
    <section class="slot">
      <h2>
        <Icon name={icon} />
        {title}
      </h2>
      {shown.length === 0 && <p class="words">{say('boards.empty')}</p>}
      <ul>
        {shown.map(({ name, mine, score, place }, i) => (
          <li key={i} class={mine ? 'mine' : ''} aria-current={mine || undefined}>
            <span class="place">{place}</span>
            <bdi>{name}</bdi>
            <span>{score}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Standings({ onBack }: { onBack: () => void }): JSX.Element {
  const services = useServices();
  const { school } = services;
  const say = useSay();
  const enrolled = useWatched(school.enrolled);
  const [isChanging, setChanging] = useState(false);
  const loading = useLoaded(async (): Promise<{ rankings: Rankings | null }> => {
    await Promise.all([school.sync(), services.phrasebook.load('maze-text')]);
    const connection = school.enrolled.value?.connection;
    const reply = connection && (await call(connection, SYNC.boards, { query: { day: today() } }));
    return { rankings: reply?.ok ? reply.value : null };
  });
  if (!loading.value || isChanging) return <Waiting loading={loading} onBack={onBack} />;

  const { rankings } = loading.value;
  const { connection, membership } = enrolled ?? {};
  if (!rankings || !connection || !membership?.leaderboards) {
    const choices = [
      { label: say('back'), onPress: onBack },
      { label: say('loading.retry'), onPress: loading.retry },
    ];
    const text = say(membership?.leaderboards ? 'join.refused.unreachable' : 'boards.off');
    return (
      <Dialog
        name="school/no-boards"
        title={say('boards.title')}
        text={text}
        choices={choices}
        onBack={onBack}
      />
    );
  }

  const toggle = async (): Promise<void> => {
    setChanging(true);
    await call(connection, SYNC.list, { body: { listed: !membership.listed } });
    loading.retry();
    setChanging(false);
  };
  const maze = rankings.maze.map((one) => ({
    ...one,
    score: say('boards.maze-score', { level: one.level, time: timeOf(one.ticks) }),
  }));
  const quiz = rankings.quiz.map((one) => ({
    ...one,
    score: say('boards.quiz-score', { rooms: one.rooms }),
  }));
  return (
    <Page name="school/boards" class="wide" title={say('boards.title')} onBack={onBack}>
      <div class="boards">
        <Board title={say('boards.maze')} icon="chest" entries={maze} />
        <Board title={say('boards.quiz')} icon="bulb" entries={quiz} />
      </div>
      <p class="words">{say(membership.listed ? 'boards.listed' : 'boards.unlisted')}</p>
      <div class="row">
        <Button class="blue" onPress={() => void toggle()}>
          {say(membership.listed ? 'boards.hide' : 'boards.show')}
        </Button>
        <Button first onPress={onBack}>
          {say('back')}
        </Button>
      </div>
    </Page>
  );
}

/** The class's leaderboards, on which a pupil appears only if she asks to. */
export function Boards({ onBack }: { onBack: () => void }): JSX.Element {
  return (
    <WithSchoolText onBack={onBack}>
      <Standings onBack={onBack} />
    </WithSchoolText>
  );
}
