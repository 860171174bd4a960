import type { JSX } from 'preact';
import { Button } from '../../../ui/button.tsx';
import { FigureView } from '../../../ui/figure.tsx';
import { Glyph } from '../../../ui/glyph.tsx';
import { useSay } from '../../../ui/services.ts';
import type { Phase } from '../../rules/state.ts';
import { Solved } from './equation.tsx';

type Miss = Extract<Phase, { timedOut: boolean }>;

export function Verdict({ timedOut, response }: Miss): JSX.Element {
  const say = useSay();
  return (
    <p class="verdict">
      <Glyph name="x" class="face" />
      {timedOut ? say('battle.out-of-time') : say('battle.not-quite', { response })}
    </p>
  );
}

/** After a miss: the answer, and a way to find it with this problem's own numbers. */
export function Lesson({ miss, onDone }: { miss: Miss; onDone: () => void }): JSX.Element {
  const say = useSay();
  const { problem } = miss;
  return (
    <section class="panel lesson" aria-label={say('battle.lesson')}>
      <div class="lesson-body" role="alert">
        <Verdict {...miss} />
        <div class="scroll">
          <Solved problem={problem} />
        </div>
        <div class="card working">
          {problem.figure && <FigureView figure={problem.figure} />}
          <ol>
            {problem.steps.map((step, i) => (
              <li key={i}>{say(step)}</li>
            ))}
          </ol>
        </div>
      </div>
      <Button onPress={onDone}>{say('battle.got-it')}</Button>
    </section>
  );
}
