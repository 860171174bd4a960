import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Button } from '../../../ui/button.tsx';
import { Glyph } from '../../../ui/glyph.tsx';
import { menuHints } from '../../../ui/hint-bar.tsx';
import { Screen } from '../../../ui/screen.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import { type Asked, rightReply, type Verdict } from '../../rules/asking.ts';
import { Marked } from '../marked.tsx';
import { Heading, Prompt, ReplyText } from './parts.tsx';
import { markMore } from './reading.ts';

const TEACHING_ID = 'quiz-teaching';

interface Props {
  asked: Asked;
  /** Null for a question that is read again. */
  verdict: Verdict | null;
  stakes: ComponentChildren;
  /** More to tell, beside the way on. */
  children?: ComponentChildren;
  onContinue: () => void;
  onBack?: () => void;
}

function AnswerRow({ asked, reply, right }: { asked: Asked; reply: number; right: boolean }): JSX.Element {
  const say = useSay();
  return (
    <p class={`answer-row ${right ? 'right' : 'wrong'}`}>
      <Glyph name={right ? 'check' : 'x'} class="face" />
      <span class="for-reader">{say(right ? 'quiz.right-answer' : 'quiz.your-answer')}</span>
      <ReplyText asked={asked} reply={reply} />
    </p>
  );
}

/** Follows every answer: the verdict, the right answer, and why. */
export function Explanation({ asked, verdict, stakes, children, onContinue, onBack }: Props): JSX.Element {
  const { sound } = useServices();
  const say = useSay();
  const { question, order } = asked;
  const reply = verdict?.reply ?? null;
  const feedback = question.kind !== 'number' && reply !== null && question.feedback?.[order[reply] ?? 0];
  const word = verdict?.right ? 'quiz.right' : reply === null ? 'quiz.out-of-time' : 'quiz.wrong';
  useLayoutEffect(() => void (verdict && sound.play(verdict.right ? 'chest' : 'miss')), []);
  return (
    <Screen
      name="quiz/explanation"
      class="quiz-dialog"
      step={question.id}
      hints={menuHints({ several: false, back: onBack !== undefined })}
      onBack={onBack ?? onContinue}
    >
      <section class="panel">
        <Heading question={question}>{stakes}</Heading>
        <div class="quiz-page" key={question.id}>
          {verdict && (
            <h2 class={`verdict ${verdict.right ? 'right' : 'wrong'}`} id="quiz-verdict">
              <Glyph name={verdict.right ? 'check' : 'x'} class="face" />
              {say(word)}
            </h2>
          )}
          <Prompt question={question} />
          <div id={TEACHING_ID}>
            {reply !== null && !verdict?.right && <AnswerRow asked={asked} reply={reply} right={false} />}
            <AnswerRow asked={asked} reply={rightReply(asked)} right />
            {question.kind === 'number' && question.tolerance > 0 && (
              <p class="teaching">
                {say('quiz.tolerance', { tolerance: String(Number(question.tolerance.toPrecision(10))) })}
              </p>
            )}
            {[feedback, question.explanation].map(
              (text, i) =>
                text && (
                  <p key={i} class="teaching">
                    <Marked text={text} of={question} />
                  </p>
                ),
            )}
          </div>
        </div>
        <div class="more" key={`more ${question.id}`} ref={markMore} />
        <div
          class="quiz-footer"
          role="group"
          aria-labelledby={`${verdict ? 'quiz-verdict ' : ''}${TEACHING_ID}`}
        >
          {children}
          <Button effect="page" onPress={onContinue}>
            {say('quiz.go-on')}
          </Button>
        </div>
      </section>
    </Screen>
  );
}
