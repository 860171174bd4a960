import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button } from '../../../ui/button.tsx';
import { Confetti } from '../../../ui/confetti.tsx';
import { type Choice, Page } from '../../../ui/dialog.tsx';
import { Icon } from '../../../ui/glyph.tsx';
import { menuHints } from '../../../ui/hint-bar.tsx';
import { useSay } from '../../../ui/services.ts';
import { Sprite } from '../../../ui/sprite.tsx';
import { askedOf } from '../../rules/asking.ts';
import { missedIn, type Outcome, scoresByTopic } from '../../rules/results.ts';
import { Explanation } from '../asking/explanation.tsx';
import { useTopicName } from '../names.ts';
import type { Table } from '../session.ts';
import { Earned } from './meters.tsx';
import { Spoils } from './spoils.tsx';

interface Props {
  table: Table;
  ending: 'won' | 'lost' | 'studied';
  outcomes: readonly Outcome[];
  /** Those that the score counts, if not all. */
  scored?: readonly Outcome[];
  /** A message's key, for a sentence under the summary. */
  note?: string | null;
  /** The first is the default. Reading the misses again is offered after it. */
  choices: Choice[];
}

const EMBLEMS = { lost: 'last-light', studied: 'scholar' };

/** The end of a run or a round of Study: how each topic went, and the misses to read again. */
export function Results({ table, ending, outcomes, scored = outcomes, note, choices }: Props): JSX.Element {
  const say = useSay();
  const topicName = useTopicName();
  const [reading, setReading] = useState<number | null>(null);
  const missed = useMemo(
    () => missedIn(outcomes).flatMap((dealt) => askedOf(table.source.pack.questions, dealt) ?? []),
    [outcomes.length],
  );
  const asked = reading === null ? undefined : missed[reading];
  if (asked && reading !== null) {
    return (
      <Explanation
        asked={asked}
        verdict={null}
        stakes={<span class="meter">{say('quiz.share', { part: reading + 1, all: missed.length })}</span>}
        onContinue={() => setReading(reading + 1)}
        onBack={() => setReading(null)}
      />
    );
  }

  const reread = { label: say('quiz.reread', { count: missed.length }), onPress: () => setReading(0) };
  const all = [...choices.slice(0, 1), ...(missed.length > 0 ? [reread] : []), ...choices.slice(1)];
  const right = scored.filter((outcome) => outcome.right).length;
  const page = {
    class: `wide quiz-results ${ending}`,
    title: say(`quiz.end.${ending}`),
    hints: menuHints({ several: all.length > 1, back: false }),
    children: (
      <>
        {ending === 'won' && <Spoils table={table} />}
        <p class="summary" id="quiz-summary">
          {ending !== 'won' && <Sprite art={table.assets.art} layers={[`badges/${EMBLEMS[ending]}`]} />}
          {say(`quiz.end.${ending}.text`, { right, asked: scored.length })}
        </p>
        {note && (
          <p class="words" id="quiz-note">
            {say(note)}
          </p>
        )}
        <ul class="scores">
          {scoresByTopic(scored).map(({ topic, right: part, asked: count }) => (
            <li key={topic} style={{ '--share': `${(100 * part) / count}%` }}>
              <span>{topicName(topic)}</span>
              {ending === 'won' && part === count && <Icon name="star" />}
              {say('quiz.share', { part, all: count })}
            </li>
          ))}
        </ul>
        <Earned table={table} />
        <div class="row" role="group" aria-labelledby={note ? 'quiz-summary quiz-note' : 'quiz-summary'}>
          {all.map(({ label, onPress }) => (
            <Button key={label} onPress={onPress}>
              {label}
            </Button>
          ))}
        </div>
      </>
    ),
  };
  if (ending === 'won') return <Page name="quiz/victory" behind={<Confetti />} {...page} />;
  return ending === 'lost' ? (
    <Page name="quiz/game-over" {...page} />
  ) : (
    <Page name="quiz/study-done" {...page} />
  );
}
