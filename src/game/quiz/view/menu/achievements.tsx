import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Art } from '../../../../engine/sprites.ts';
import { Page } from '../../../ui/dialog.tsx';
import { useSay } from '../../../ui/services.ts';
import { Sprite } from '../../../ui/sprite.tsx';
import { ACHIEVEMENTS } from '../../rules/achievements.ts';

interface Props {
  art: Art;
  earned: readonly string[];
  onBack: () => void;
}

/** A shelf of badges. The one with the focus says what it is for. */
export function Achievements({ art, earned, onBack }: Props): JSX.Element {
  const say = useSay();
  const [shown, setShown] = useState(ACHIEVEMENTS[0]);
  const titleOf = (id = ''): string =>
    say(earned.includes(id) ? 'quiz.earned' : 'quiz.not-earned', { name: { key: `quiz.badge.${id}` } });
  const count = ACHIEVEMENTS.filter((id) => earned.includes(id)).length;
  return (
    <Page name="quiz/achievements" class="wide quiz-badges" title={say('quiz.achievements')} onBack={onBack}>
      <p class="words">{say('quiz.achievements.count', { count, all: ACHIEVEMENTS.length })}</p>
      <div class="tiles">
        {ACHIEVEMENTS.map((id) => (
          <button
            key={id}
            type="button"
            class={earned.includes(id) ? 'key' : 'key unearned'}
            aria-label={titleOf(id)}
            aria-describedby="quiz-badge-how"
            onFocus={() => setShown(id)}
            onClick={() => setShown(id)}
          >
            <Sprite art={art} layers={[`badges/${id}`]} scale={2} />
          </button>
        ))}
      </div>
      <div class="card">
        <h2>{titleOf(shown)}</h2>
        <p class="words" id="quiz-badge-how">
          {say(`quiz.badge.${shown}.how`)}
        </p>
      </div>
    </Page>
  );
}
