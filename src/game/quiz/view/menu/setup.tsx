import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { DIFFICULTIES, type Difficulty } from '../../../../formats/questions.ts';
import { Button } from '../../../ui/button.tsx';
import { Page } from '../../../ui/dialog.tsx';
import { Glyph } from '../../../ui/glyph.tsx';
import { today } from '../../../ui/play/today.ts';
import { useSay, useServices } from '../../../ui/services.ts';
import { Stepper } from '../../../ui/stepper.tsx';
import { deckOf } from '../../rules/deal.ts';
import { hasUnsavedRun } from '../../rules/saves.ts';
import { dueIn, roundLength } from '../../rules/study.ts';
import type { Source } from '../assets.ts';
import type { Journal } from '../journal.ts';
import { useTopicName } from '../names.ts';
import type { Syllabus } from '../screens/study.tsx';

/** A pack with more topics than this is played whole. */
const MOST_TOPICS = 60;

interface Props {
  source: Source;
  journal: Journal;
  /** Each is offered if it is given. */
  onDungeon?: ((topics: Syllabus['topics']) => void) | undefined;
  onStudy?: ((syllabus: Syllabus) => void) | undefined;
  onBack: () => void;
}

/** Chooses the topics of a run, or the topics and difficulty of Study. */
export function Setup({ source, journal, onDungeon, onStudy, onBack }: Props): JSX.Element {
  const { sound } = useServices();
  const say = useSay();
  const topicName = useTopicName();
  const { questions, title } = source.pack;
  const isBank = source.id === null;
  const all = useMemo(() => [...new Set(questions.map(({ topic }) => topic ?? ''))], [source]);
  const grades = useMemo(
    () => DIFFICULTIES.filter((one) => questions.some(({ difficulty }) => difficulty === one)),
    [source],
  );
  const [chosen, setChosen] = useState(all);
  const [difficulty, setDifficulty] = useState<Difficulty | null>(null);
  const topics = chosen.length === all.length ? null : chosen;
  const deck = deckOf(questions, isBank, topics);
  const due = dueIn(deck, journal.history, difficulty, today()).length;

  function toggle(topic: string): void {
    sound.play('digit');
    setChosen(chosen.includes(topic) ? chosen.filter((other) => other !== topic) : [...chosen, topic]);
  }
  function words(): string {
    if (deck.questions.length === 0) return say('quiz.setup.no-topic');
    if (onDungeon && hasUnsavedRun(journal.save, journal.history)) return say('quiz.setup.replaces');
    return onDungeon ? say('quiz.setup.rules') : say('quiz.setup.study', { due });
  }

  return (
    <Page
      name="quiz/setup"
      class="wide quiz-setup"
      title={isBank ? say(onDungeon ? 'new-game' : 'quiz.study') : title}
      onBack={onBack}
    >
      <p class="words" role="status">
        {words()}
      </p>
      <div class="row">
        {onDungeon && (
          <Button class="green" unavailable={deck.questions.length === 0} onPress={() => onDungeon(topics)}>
            {say('quiz.setup.enter')}
          </Button>
        )}
        {onStudy && (
          <Button
            class="green"
            unavailable={roundLength(deck, difficulty) === 0}
            onPress={() => onStudy({ topics, difficulty })}
          >
            {say('quiz.setup.begin')}
          </Button>
        )}
      </div>
      {onStudy && grades.length > 1 && (
        <Stepper
          label={say('quiz.setup.difficulty')}
          options={[null, ...grades]}
          value={difficulty}
          describe={(one) => say(one ? `quiz.difficulty.${one}` : 'quiz.setup.any')}
          onChange={setDifficulty}
        />
      )}
      {all.length > 1 && all.length <= MOST_TOPICS && (
        <div class="tiles" role="group" aria-label={say('quiz.setup.topics')}>
          {all.map((topic) => (
            <button
              key={topic}
              type="button"
              class="key topic"
              aria-pressed={chosen.includes(topic)}
              onClick={() => toggle(topic)}
            >
              <span class="box">{chosen.includes(topic) && <Glyph name="check" />}</span>
              <span>{topicName(topic)}</span>
            </button>
          ))}
          <Button class="blue" onPress={() => setChosen(topics ? all : [])}>
            {say(topics ? 'quiz.setup.all' : 'quiz.setup.none')}
          </Button>
        </div>
      )}
    </Page>
  );
}
