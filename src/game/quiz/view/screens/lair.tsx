import type { JSX } from 'preact';
import { Button } from '../../../ui/button.tsx';
import { Screen } from '../../../ui/screen.tsx';
import { useSay } from '../../../ui/services.ts';
import { BOSS_HEALTH, type Fight, outcomeOf } from '../../rules/boss.ts';
import type { Session } from '../session.ts';
import { Cells, Hearts } from './meters.tsx';

interface Props {
  session: Session;
  fight: Fight;
  /** For each question, or null for no limit. */
  seconds: number | null;
  onPause: () => void;
}

/** Between the boss's questions. No time runs here. */
export function Lair({ session, fight, seconds, onPause }: Props): JSX.Element {
  const say = useSay();
  const left = BOSS_HEALTH - fight.hits;
  const outcome = outcomeOf(fight);
  const state = outcome ?? (seconds === null ? 'untimed' : 'timed');
  return (
    <Screen
      name="quiz/boss"
      class="quiz-room"
      hints={[
        { action: 'check', label: 'hint.choose' },
        { action: 'x', label: 'hint.pause' },
      ]}
      onBack={onPause}
      closesOn="pause"
    >
      <div class="quiz-hud">
        <div class="panel">
          <Hearts misses={fight.misses} />
        </div>
        <div class="panel foe">
          <h1>{say('quiz.boss.name')}</h1>
          <span class="meter" role="img" aria-label={say('quiz.boss.health', { left })}>
            <Cells left={left} all={BOSS_HEALTH} />
          </span>
        </div>
      </div>
      <div class="quiz-cue" role="group" aria-labelledby="quiz-boss-news">
        <p class="parchment" id="quiz-boss-news">
          {say(`quiz.boss.${state}`, { left, seconds: seconds ?? 0 })}
        </p>
        <Button effect={null} onPress={() => session.send({ type: 'continue' })}>
          {say(outcome ? 'quiz.go-on' : 'quiz.boss.ready')}
        </Button>
      </div>
    </Screen>
  );
}
