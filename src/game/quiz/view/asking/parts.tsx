import type { ComponentChildren, JSX } from 'preact';
import type { Question } from '../../../../formats/questions.ts';
import { useSay } from '../../../ui/services.ts';
import type { Asked } from '../../rules/asking.ts';
import { spansOf } from '../../rules/markup.ts';
import { Marked } from '../marked.tsx';
import { useTopicName } from '../names.ts';

export const PROMPT_ID = 'quiz-prompt';
const LETTERS = 'ABCDEF';

/** The prompt and its options, for a voice. */
export function spokenOf({ question, order }: Asked): string[] {
  const options =
    question.kind === 'choice' ? order.map((i, place) => `${LETTERS[place]}. ${question.options[i]}`) : [];
  const unmarked = (marked: string): string =>
    spansOf(marked)
      .map(({ text }) => text)
      .join(' ');
  return [question.prompt, ...options].map((text) => (question.markup ? unmarked(text) : text));
}

/** A question's topic and difficulty, beside whatever the game has at stake. */
export function Heading({
  question,
  children,
}: {
  question: Question;
  children: ComponentChildren;
}): JSX.Element {
  const say = useSay();
  const topicName = useTopicName();
  const { topic, difficulty } = question;
  return (
    <header class="quiz-heading">
      <h1>{topic ? topicName(topic) : say('quiz.question')}</h1>
      {difficulty && <span class={`grade ${difficulty}`}>{say(`quiz.difficulty.${difficulty}`)}</span>}
      {children}
    </header>
  );
}

/** With `onFocusChange`, it can take the focus. */
export function Prompt({
  question,
  onFocusChange,
}: {
  question: Question;
  onFocusChange?: ((focused: boolean) => void) | undefined;
}): JSX.Element {
  const say = useSay();
  return (
    <div
      class="card quiz-prompt"
      id={PROMPT_ID}
      tabIndex={onFocusChange && 0}
      onFocus={() => onFocusChange?.(true)}
      onBlur={() => onFocusChange?.(false)}
    >
      <Marked text={question.prompt} of={question} />
      {question.pictures.map(({ url, alt }, i) => (
        <img key={i} src={url} alt={alt || say('quiz.picture')} />
      ))}
    </div>
  );
}

/** A reply as the player saw or typed it. Letters matter, since an option may name the others by them. */
export function ReplyText({
  asked: { question, order },
  reply,
}: {
  asked: Asked;
  reply: number;
}): JSX.Element {
  const say = useSay();
  if (question.kind === 'number') return <span class="marked">{String(reply)}</span>;
  if (question.kind === 'true-false')
    return <span class="marked">{say(reply === 0 ? 'quiz.true' : 'quiz.false')}</span>;
  return (
    <>
      <span class="letter">{LETTERS[reply]} </span>
      <Marked text={question.options[order[reply] ?? 0] ?? ''} of={question} />
    </>
  );
}
