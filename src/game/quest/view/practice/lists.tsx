import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Press } from '../../../../input/actions.ts';
import type { Summary } from '../../../learning/summary.ts';
import { ActionButton } from '../../../ui/action-button.tsx';
import { Button } from '../../../ui/button.tsx';
import { Page } from '../../../ui/dialog.tsx';
import { Glyph, Icon } from '../../../ui/glyph.tsx';
import { Screen } from '../../../ui/screen.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import { standingIn } from './standing.ts';
import { Stars } from './stars.tsx';
import type { Shelf, Subject } from './subjects.ts';

/** As many rows as fit the smallest layout in a wordy language. */
const MOST_ROWS = 7;

const STATUS_ICONS = { new: 'chest', started: 'sword', mastered: 'crown' };

interface ShelvesProps {
  title: string;
  text: string;
  shelves: Shelf[];
  first: string | undefined;
  onChoose: (shelf: Shelf) => void;
  onBack: () => void;
}

/** A choice of topics or frameworks. */
export function Shelves({ text, shelves, first, title, onChoose, onBack }: ShelvesProps): JSX.Element {
  const say = useSay();
  return (
    <Page name="practice/shelves" class="wide" title={title} onBack={onBack}>
      <p class="words">{text}</p>
      <div class="tiles shelves">
        {shelves.map((shelf) => (
          <Button
            key={shelf.id}
            class={shelf.kind === 'standard' ? 'blue' : ''}
            first={shelf.id === first}
            onPress={() => onChoose(shelf)}
          >
            {say(shelf.title)}
          </Button>
        ))}
      </div>
    </Page>
  );
}

interface RowProps {
  subject: Subject;
  /** Null where the list is not about the child. */
  summary: Summary | null;
  first: boolean;
  onPress: () => void;
}

function Row({ subject, summary, first, onPress }: RowProps): JSX.Element {
  const say = useSay();
  const standing = summary && standingIn(summary, subject.skills);
  const isSkill = subject.kind === 'skill';
  return (
    <Button class={standing?.status === 'mastered' ? 'green' : ''} first={first} onPress={onPress}>
      {standing && isSkill && <Icon name={STATUS_ICONS[standing.status]} />}
      {!isSkill && <span class="subject-id">{subject.id}</span>}
      <span class="subject-title">{say(subject.title)}</span>
      {standing && (
        <>
          <span class={isSkill ? 'subject-status' : 'for-reader'}>{say(`practice.${standing.status}`)}</span>
          {/* A standard shows the average of its skills, so that three stars still mean mastery. */}
          <Stars stars={Math.floor(standing.stars / subject.skills.length)} />
        </>
      )}
    </Button>
  );
}

interface SubjectsProps {
  shelf: Shelf;
  summary: Summary | null;
  /** The subject that has the focus, on whose page the list opens. */
  first: string | undefined;
  onChoose: (subject: Subject) => void;
  onBack: () => void;
}

/** A shelf's skills or standards, a page at a time. Left and right turn the pages. */
export function Subjects({ shelf, summary, first, onChoose, onBack }: SubjectsProps): JSX.Element {
  const say = useSay();
  const { sound } = useServices();
  const { subjects } = shelf;
  const pages = Math.ceil(subjects.length / MOST_ROWS);
  const rows = Math.ceil(subjects.length / pages);
  const firstPlace = Math.max(
    0,
    subjects.findIndex(({ id }) => id === first),
  );
  const [page, setPage] = useState(Math.floor(firstPlace / rows));

  function onPress({ action }: Press): boolean {
    if (pages === 1 || (action !== 'left' && action !== 'right')) return false;
    sound.play('focus');
    setPage((page + (action === 'left' ? pages - 1 : 1)) % pages);
    return true;
  }

  return (
    <Screen name="practice/list" class="page wide" step={String(page)} onPress={onPress} onBack={onBack}>
      <section class="panel subjects">
        <header>
          <h1>{say(shelf.title)}</h1>
          {pages > 1 && (
            <div class="pager">
              <ActionButton action="left" class="key blue" label={say('practice.page-before')}>
                <Glyph name="previous" />
              </ActionButton>
              <span role="status">{say('practice.page', { page: page + 1, pages })}</span>
              <ActionButton action="right" class="key blue" label={say('practice.page-after')}>
                <Glyph name="next" />
              </ActionButton>
            </div>
          )}
        </header>
        <div class="menu" style={{ '--rows': rows }}>
          {subjects.slice(page * rows, (page + 1) * rows).map((subject) => (
            <Row
              key={subject.id}
              subject={subject}
              summary={summary}
              first={subject.id === first}
              onPress={() => onChoose(subject)}
            />
          ))}
        </div>
      </section>
    </Screen>
  );
}
