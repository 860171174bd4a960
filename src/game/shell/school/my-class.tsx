import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Player } from '../../../formats/player.ts';
import { Button } from '../../ui/button.tsx';
import { Page } from '../../ui/dialog.tsx';
import { Fetched, Onward, Reading } from '../../ui/fetched.tsx';
import { Icon } from '../../ui/glyph.tsx';
import { JSON_FILES, usePicker } from '../../ui/picker.tsx';
import { useSay, useServices } from '../../ui/services.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { Waiting } from '../../ui/waiting.tsx';
import { useWatched } from '../../ui/watched.ts';
import type { Go } from '../route.ts';
import { Players } from '../screens/players.tsx';
import { useHousehold } from '../shell.ts';
import './assignments/assignments.css';
import type { Duty } from './assignments/duties.ts';
import { EnterCode } from './assignments/enter-code.tsx';
import { DutyList } from './assignments/list.tsx';
import { type Delivery, Receive } from './assignments/receive.tsx';
import { loadWords } from './assignments/words.ts';
import { Admit } from './joining/admit.tsx';
import { Unsent } from './joining/unsent.tsx';
import { MyStanding } from './my-standing.tsx';

/** These are done as the player, so a joined pupil gives her pictures first. */
type OwnEntry = 'unlock' | 'assignments' | 'hand-in' | 'boards' | 'leave';
type Entry = OwnEntry | 'code' | 'file' | 'join' | 'players' | 'teacher';

/** The grown-ups' entries, and those seldom wanted, have none. */
const ICONS: Partial<Record<Entry, string>> = {
  unlock: 'star',
  assignments: 'map',
  'hand-in': 'chest',
  boards: 'crown',
  code: 'pencil',
  file: 'bag',
  join: 'flag',
};

interface Props {
  duties: Duty[] | null;
  go: Go;
  onReceived: () => void;
}

interface HubProps extends Props {
  from: Entry | null;
  onChoose: (entry: Exclude<Entry, 'file'>) => void;
  onFile: (file: File) => void;
}

function Hub({ duties, go, from, onChoose, onFile }: HubProps): JSX.Element {
  const services = useServices();
  const say = useSay();
  const { player, players } = useHousehold();
  const enrolled = useWatched(services.school.enrolled);
  const picker = usePicker(onFile, JSON_FILES);
  const loading = useLoaded(async () => {
    await loadWords(services);
    return { summary: player && (await services.store.summary(player.id)) };
  });
  const toTitle = (): void => go('title');
  if (!loading.value) return <Waiting loading={loading} onBack={toTitle} />;
  if (!duties) return <Reading onBack={toTitle} />;

  const { summary } = loading.value;
  const known = enrolled?.locked ? null : player;
  const membership = known && enrolled?.membership;
  const entry = (name: Entry, color = ''): JSX.Element => (
    <Button
      key={name}
      class={color}
      first={name === from}
      onPress={name === 'file' ? picker.open : () => onChoose(name)}
    >
      {ICONS[name] && <Icon name={ICONS[name]} />}
      {say(name === 'leave' ? `leave.${enrolled?.role ?? 'pupil'}` : `my-class.${name}`)}
    </Button>
  );
  const names = { name: player?.name ?? '', class: membership?.name ?? '' };
  return (
    <Page
      name="my-class"
      class="wide my-class"
      step={`${enrolled?.locked}`}
      title={say(membership ? 'my-class.title-joined' : player ? 'my-class.title' : 'title.class', names)}
      onBack={toTitle}
    >
      {known && summary && <MyStanding player={known} summary={summary} total={membership?.total} />}
      {!player && <p class="words">{say('my-class.welcome')}</p>}
      <Unsent />
      <div class="menu">
        {player && !known && entry('unlock', 'green')}
        {known && duties.length > 0 && entry('assignments', 'green')}
        {known && (!membership || duties.some(({ homework }) => homework)) && entry('hand-in', 'green')}
        {membership?.leaderboards && entry('boards', 'blue')}
        {entry('code', 'blue')}
        {entry('file', 'blue')}
        {entry('join', 'blue')}
        {players.length > 1 && entry('players')}
        {known && enrolled && entry('leave')}
        {entry('teacher')}
      </div>
      {picker.field}
    </Page>
  );
}

function OwnPage({
  entry,
  player,
  duties,
  go,
  onBack,
}: Props & { entry: OwnEntry; player: Player; onBack: () => void }): JSX.Element {
  switch (entry) {
    case 'hand-in':
      return (
        <Fetched load={() => import('./links/hand-in.tsx')} onBack={onBack}>
          {({ HandIn }) => <HandIn player={player} onBack={onBack} />}
        </Fetched>
      );
    case 'boards':
      return (
        <Fetched load={() => import('./joining/boards.tsx')} onBack={onBack}>
          {({ Boards }) => <Boards onBack={onBack} />}
        </Fetched>
      );
    case 'leave':
      return (
        <Fetched load={() => import('./joining/leave.tsx')} onBack={onBack}>
          {({ Leave }) => <Leave player={player} onDone={onBack} onBack={onBack} />}
        </Fetched>
      );
    default:
      if (!duties) return <Reading onBack={onBack} />;
      if (entry === 'unlock' || duties.length === 0) return <Onward to={onBack} />;
      return <DutyList duties={duties} onChoose={(id) => go('assignment', id)} onBack={onBack} />;
  }
}

/** Everything that a child does with her class, and the way to the teacher's pages. */
export function MyClass(props: Props): JSX.Element {
  const { go, onReceived } = props;
  const { player } = useHousehold();
  const [{ entry, open }, setPlace] = useState<{ entry: Entry | null; open: boolean }>({
    entry: null,
    open: false,
  });
  const [delivery, setDelivery] = useState<Delivery | null>(null);
  function toHub(): void {
    setDelivery(null);
    setPlace({ entry, open: false });
  }
  function choose(chosen: Entry): void {
    if (chosen === 'teacher') go('class');
    else if (chosen === 'join') go('join');
    else setPlace({ entry: chosen, open: true });
  }

  if (delivery) return <Receive delivery={delivery} onReceived={onReceived} onBack={toHub} />;
  if (open && entry === 'code') return <EnterCode onRead={setDelivery} onBack={toHub} />;
  if (open && entry === 'players') return <Players onChosen={toHub} onBack={toHub} />;
  if (open && player) {
    return (
      <Admit player={player} onBack={toHub}>
        <OwnPage {...props} entry={entry as OwnEntry} player={player} onBack={toHub} />
      </Admit>
    );
  }
  return <Hub {...props} from={entry} onChoose={choose} onFile={setDelivery} />;
}
