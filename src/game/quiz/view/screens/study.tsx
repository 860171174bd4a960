import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { createRandom } from '../../../../engine/core/random.ts';
import type { Difficulty } from '../../../../formats/questions.ts';
import type { Hosted } from '../../../ui/play/hosted.ts';
import { freshSeed } from '../../../ui/play/rules-session.ts';
import { today } from '../../../ui/play/today.ts';
import { useSay, useServices } from '../../../ui/services.ts';
import { WorldCanvas } from '../../../ui/world.tsx';
import { type Asked, askedOf, attemptOf, judge, type Verdict } from '../../rules/asking.ts';
import { deckOf, usedUpNotice } from '../../rules/deal.ts';
import type { Outcome } from '../../rules/results.ts';
import { dealStudy, roundLength } from '../../rules/study.ts';
import { Explanation } from '../asking/explanation.tsx';
import { QuestionScreen } from '../asking/question.tsx';
import { stillRoom } from '../scene/still.ts';
import type { Table } from '../session.ts';
import { Earned } from './meters.tsx';
import { Results } from './results.tsx';

export interface Syllabus {
  topics: string[] | null;
  difficulty: Difficulty | null;
}

interface Props extends Pick<Hosted, 'onPlaying' | 'onExit'> {
  table: Table;
  syllabus: Syllabus;
}

interface Turn {
  asked: Asked;
  review: boolean;
  began: number;
}

/** One round. It has no clock and no world to run, so its rules are called from here. */
function Round({ table, syllabus, onAgain, onExit }: Props & { onAgain: () => void }): JSX.Element {
  const say = useSay();
  const { journal, source } = table;
  const { topics, difficulty } = syllabus;
  const deck = useMemo(
    () => deckOf(source.pack.questions, source.id === null, topics, table.served),
    [table.served],
  );
  const length = useMemo(() => roundLength(deck, difficulty), []);
  const random = useMemo(() => createRandom(freshSeed()), []);
  const [outcomes, setOutcomes] = useState<Outcome[]>([]);
  const [verdict, setVerdict] = useState<Verdict | null>(null);
  const answered = useRef<Turn | null>(null);

  function nextTurn(): Turn {
    const before = outcomes.map(({ dealt, topic }) => ({ id: dealt.id, topic }));
    const { dealt, review } = dealStudy(random, deck, journal.history, { difficulty, before, day: today() });
    journal.announced();
    journal.met(dealt.id);
    return { asked: askedOf(deck.questions, dealt) as Asked, review, began: performance.now() };
  }
  const [turn, setTurn] = useState<Turn | null>(nextTurn);

  if (!turn) {
    const choices = [
      { label: say('quiz.study.again'), onPress: onAgain },
      { label: say('main-menu'), onPress: onExit },
    ];
    return <Results table={table} ending="studied" outcomes={outcomes} choices={choices} />;
  }

  const { asked, review, began } = turn;
  function answer(reply: number): void {
    // Two presses can come before the next screen does.
    if (answered.current === turn) return;
    answered.current = turn;
    const judged = judge(asked, reply);
    journal.answered(attemptOf(asked, judged, { mode: 'study', day: today() }, performance.now() - began));
    setOutcomes([...outcomes, { dealt: asked.dealt, topic: asked.question.topic, right: judged.right }]);
    setVerdict(judged);
  }
  function moveOn(): void {
    setVerdict(null);
    setTurn(outcomes.length < length ? nextTurn() : null);
  }

  const part = outcomes.length + (verdict ? 0 : 1);
  const stakes = <span class="meter">{say('quiz.share', { part, all: length })}</span>;
  if (verdict) {
    return (
      <Explanation asked={asked} verdict={verdict} stakes={stakes} onContinue={moveOn}>
        <Earned table={table} />
      </Explanation>
    );
  }
  return (
    <QuestionScreen
      asked={asked}
      stakes={stakes}
      notice={review ? 'quiz.study.returned' : asked.dealt.repeat ? usedUpNotice(topics, difficulty) : null}
      leave="quiz.study.stop"
      onAnswer={answer}
      onLeave={outcomes.length > 0 ? () => setTurn(null) : onExit}
    />
  );
}

/** Questions with no walking and no dying. */
export function Study(props: Props): JSX.Element {
  const { table, onPlaying } = props;
  const { sound } = useServices();
  const [round, setRound] = useState(0);
  const scene = useMemo(() => stillRoom(table.assets, table.player.look, 'library'), []);
  useLayoutEffect(() => {
    onPlaying(true);
    sound.music('puzzle');
    return () => onPlaying(false);
  }, []);
  return (
    <>
      <WorldCanvas scene={scene} />
      <Round key={round} {...props} onAgain={() => setRound(round + 1)} />
    </>
  );
}
