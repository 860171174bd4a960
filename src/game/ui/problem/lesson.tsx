import type { JSX } from 'preact';
import type { Message } from '../../../text/message.ts';
import { boardOf } from '../../maths/figures/board.ts';
import type { Figure } from '../../maths/figures/figure.ts';
import type { Problem } from '../../maths/problem.ts';
import { describeResponse } from '../../maths/response.ts';
import { spokenText } from '../../maths/spoken.ts';
import { Button } from '../button.tsx';
import { FigureView } from '../figure.tsx';
import { Glyph, Icon } from '../glyph.tsx';
import { useSay, useServices } from '../services.ts';
import { identityOf } from './answering.ts';
import { useFit } from './fit.ts';
import { FlipKey } from './flip.tsx';
import { isSum, placeOf } from './layout.ts';
import { ReadAloud } from './read-aloud.tsx';
import { useRich } from './rich.tsx';

/** How a problem ended without a right answer. */
export interface Miss {
  problem: Problem;
  response: string;
  timedOut: boolean;
  /** The child asked for the steps, and gave no answer. */
  shown: boolean;
  mistake: string | null;
}

/** More squares than this are not worth listing. */
const MOST_SQUARES = 8;

export function verdictOf({ problem: { entry }, response, timedOut, shown }: Miss): Message {
  if (timedOut) return { key: 'answering.out-of-time' };
  if (shown) return { key: 'answering.here-is-how' };
  if (entry.kind === 'grid' && response.split(' ').length > MOST_SQUARES)
    return { key: 'answering.not-quite' };
  const verb = entry.kind === 'grid' ? 'filled' : entry.kind === 'shade' ? 'shaded' : 'said';
  return { key: `answering.you-${verb}`, params: { response: describeResponse(entry, response) } };
}

function pictureOf({ picture, figure, entry, answer }: Problem): Figure | undefined {
  const rightCard = entry.kind === 'choice' ? entry.cards.find(({ id }) => id === answer) : undefined;
  return picture ?? figure ?? boardOf(entry, answer) ?? rightCard?.figure;
}

/** After a miss: what the child did, and a way to the answer with this problem's own numbers. */
export function Lesson({ miss, onDone }: { miss: Miss; onDone: () => void }): JSX.Element {
  const { text } = useServices();
  const say = useSay();
  const rich = useRich(true);
  const plain = useRich();
  const { problem, mistake } = miss;
  const panel = useFit<HTMLElement>([identityOf(problem)]);
  const picture = pictureOf(problem);
  const verdict = verdictOf(miss);
  const advice = mistake === null ? [] : [{ key: `mistake.${mistake}` }];
  const answer = <span class="answer solved">{plain(describeResponse(problem.entry, problem.answer))}</span>;
  return (
    <section
      ref={panel}
      data-squeeze=""
      class={`panel lesson drawing-${placeOf(picture)}`}
      aria-label={say('answering.lesson')}
    >
      <p class="verdict" role="alert">
        {miss.shown ? <Icon name="bulb" /> : <Glyph name="x" class="face" />}
        <span>{plain(verdict)}</span>
      </p>
      <div class="fitted" role="alert">
        {advice.map((sentence) => (
          <p class="advice">{rich(sentence)}</p>
        ))}
        <div class="card working">
          <p class={isSum(problem, text) ? 'asked sum' : 'asked'}>{rich(problem.prompt, answer)}</p>
          <div class="steps">
            {picture && <FigureView figure={picture} />}
            <ol>
              {problem.steps.map((step) => (
                <li>{rich(step)}</li>
              ))}
            </ol>
          </div>
        </div>
      </div>
      <div class="lesson-keys">
        <ReadAloud sentences={[verdict, ...advice, ...problem.steps].map((one) => spokenText(one, text))} />
        <FlipKey />
        <Button first onPress={onDone}>
          {say('answering.got-it')}
        </Button>
      </div>
    </section>
  );
}
