import type { JSX } from 'preact';
import type { Question } from '../../../../formats/questions.ts';
import { Glyph } from '../../../ui/glyph.tsx';
import { type Say, useSay } from '../../../ui/services.ts';
import { Marked } from '../marked.tsx';

function optionsOf(question: Question, say: Say): { options: string[]; answer: number } {
  if (question.kind === 'choice') return question;
  if (question.kind === 'true-false')
    return { options: [say('packs.true'), say('packs.false')], answer: question.answer ? 0 : 1 };
  // As strings, since the formatter would round them.
  const [answer, tolerance] = [String(question.answer), String(question.tolerance)];
  return {
    options: [question.tolerance > 0 ? say('packs.within', { answer, tolerance }) : answer],
    answer: 0,
  };
}

/** A question with its key marked, so that the teacher can see how it was understood. */
export function Sample({ question }: { question: Question }): JSX.Element {
  const say = useSay();
  const { prompt, pictures, topic, explanation } = question;
  const { options, answer } = optionsOf(question, say);
  return (
    <div class="plate pack-sample" aria-live="polite">
      <p>
        <Marked text={prompt} of={question} />
      </p>
      {pictures.map(({ url, alt }, i) => (
        <img key={i} src={url} alt={alt} />
      ))}
      <ul>
        {options.map((option, place) => (
          <li key={place} class={place === answer ? 'right' : undefined}>
            {place === answer && <Glyph name="check" />}
            {place === answer && <span class="for-reader">{say('packs.right')}</span>}
            <Marked text={option} of={question} />
          </li>
        ))}
      </ul>
      {explanation && (
        <p class="pack-details">
          <Marked text={explanation} of={question} />
        </p>
      )}
      {topic && <p class="pack-details">{say('packs.topic', { topic })}</p>}
    </div>
  );
}
