import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../ui/button.tsx';
import { Dialog, Page } from '../../../ui/dialog.tsx';
import { Glyph } from '../../../ui/glyph.tsx';
import { useSay } from '../../../ui/services.ts';
import { useWatched, type Watched } from '../../../ui/watched.ts';
import { type Duty, hidesGames } from './duties.ts';
import { Progress } from './progress.tsx';
import { Terms } from './terms.tsx';
import { isKnown } from './words.ts';

/** For about a lesson, an assignment that hides the other games cannot be put away. */
const HELD_MINUTES = 60;

interface Props {
  duty: Duty;
  /** Shown so that a child at a shared device sees whose work she is about to add to. */
  name: string;
  muted: Watched<boolean>;
  onStart: () => void;
  onPutAway: () => void;
  onBack: () => void;
}

function PutAway({ duty, onPutAway, onBack }: Pick<Props, 'duty' | 'onPutAway' | 'onBack'>): JSX.Element {
  const say = useSay();
  const passed = Math.floor(Math.abs(Date.now() - (duty.homework?.received ?? 0)) / 60_000);
  const minutes = hidesGames(duty) ? HELD_MINUTES - passed : 0;
  const keep = { label: say('assignment.keep'), onPress: onBack };
  return (
    <Dialog
      name="assignment/put-away"
      title={say('assignment.put-away.title')}
      text={minutes > 0 ? say('assignment.put-away.later', { minutes }) : say('assignment.put-away.text')}
      choices={minutes > 0 ? [keep] : [keep, { label: say('assignment.put-away'), onPress: onPutAway }]}
      onBack={onBack}
    />
  );
}

function hindranceOf({ assignment, lacksPack, homework }: Duty): string | null {
  if (!isKnown(assignment.work)) return 'assignment.newer';
  if (!lacksPack) return null;
  return homework ? 'assignment.needs-file' : 'assignment.needs-network';
}

/** What is about to be played, and the one press that starts it. */
export function Brief({ duty, name, muted, onStart, onPutAway, onBack }: Props): JSX.Element {
  const say = useSay();
  const isMuted = useWatched(muted);
  const [puttingAway, setPuttingAway] = useState(false);
  if (puttingAway) return <PutAway duty={duty} onPutAway={onPutAway} onBack={() => setPuttingAway(false)} />;
  const { assignment, tally, homework } = duty;
  const hindrance = hindranceOf(duty);
  return (
    <Page
      name="assignment/brief"
      class="wide assignment"
      step={`${hindrance}`}
      title={say('assignment.title', { name })}
      onBack={onBack}
    >
      <Terms assignment={assignment} />
      {hindrance ? (
        <p class="words">{say(hindrance)}</p>
      ) : (
        <div class="menu">
          <Button first class="green start" onPress={onStart}>
            {say(tally.tries > 0 ? 'assignment.go-on' : 'assignment.start')}
            {tally.tries > 0 && <Progress tries={tally.tries} problems={assignment.problems} />}
          </Button>
        </div>
      )}
      <div class="row">
        {!hindrance && (
          <Button class="blue" onPress={() => muted.set(!isMuted)}>
            <Glyph name="speaker" />
            {say(isMuted ? 'assignment.sound-on' : 'assignment.sound-off')}
          </Button>
        )}
        {hindrance && <Button onPress={onBack}>{say('back')}</Button>}
        {homework && <Button onPress={() => setPuttingAway(true)}>{say('assignment.put-away')}</Button>}
      </div>
    </Page>
  );
}
