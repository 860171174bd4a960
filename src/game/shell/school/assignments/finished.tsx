import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Player } from '../../../../formats/player.ts';
import type { Store } from '../../../../storage/store.ts';
import { starsOf } from '../../../learning/progress.ts';
import type { Summary } from '../../../learning/summary.ts';
import type { StarChange } from '../../../quest/rules/state.ts';
import { starsWon, Tally } from '../../../quest/view/practice/tally.tsx';
import { Button } from '../../../ui/button.tsx';
import { Confetti } from '../../../ui/confetti.tsx';
import { Page } from '../../../ui/dialog.tsx';
import { Fetched } from '../../../ui/fetched.tsx';
import { Icon } from '../../../ui/glyph.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import { Portrait } from '../../../ui/sprite.tsx';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { Waiting } from '../../../ui/waiting.tsx';
import { useWatched } from '../../../ui/watched.ts';
import { useShell } from '../../shell.ts';
import { Unsent } from '../joining/unsent.tsx';
import type { Duty } from './duties.ts';
import { nameOf } from './words.ts';

interface Props {
  duty: Duty;
  player: Player;
  /** Her record when this sitting began. */
  before: Summary;
  onExit: () => void;
}

async function starsPracticed(store: Store, { duty, player, before }: Props): Promise<StarChange[]> {
  const [answers, now] = await Promise.all([store.answers(player.id), store.summary(player.id)]);
  const skills = answers.flatMap(
    ({ assignment, skill }) => (assignment === duty.assignment.id && skill) || [],
  );
  return [...new Set(skills)].map((skill) => ({
    skill,
    before: starsOf(before, skill),
    after: starsOf(now, skill),
  }));
}

/** The summary at an assignment's end, and the way to the teacher for the work. */
export function Finished(props: Props): JSX.Element {
  const { duty, player, onExit } = props;
  const { store, school, sound } = useServices();
  const say = useSay();
  const art = useWatched(useShell().art);
  const loading = useLoaded(() => starsPracticed(store, props));
  const [handingIn, setHandingIn] = useState(false);
  useEffect(() => {
    sound.music('victory');
    void school.sync();
    return () => sound.music('title');
  }, []);
  const stars = loading.value;
  if (!stars) return <Waiting loading={loading} onBack={onExit} />;
  if (handingIn) {
    const back = (): void => setHandingIn(false);
    return (
      <Fetched load={() => import('../links/hand-in.tsx')} onBack={back}>
        {({ HandIn }) => <HandIn player={player} onBack={back} />}
      </Fetched>
    );
  }
  return (
    <Page
      name="assignment/finished"
      class="wide assignment"
      lingers
      title={say('assignment.finished', { won: starsWon(stars) })}
      behind={<Confetti />}
      onBack={onExit}
    >
      <p class="words">{say(nameOf(duty.assignment))}</p>
      <div class="laurels">
        <div class="crowned">
          <Icon name="crown" />
          <Portrait art={art} look={player.look} scale={2} />
        </div>
        <Tally right={duty.tally.right} asked={duty.tally.tries} stars={stars} />
      </div>
      {!duty.homework && <Unsent />}
      <div class="row">
        {duty.homework && (
          <Button class="green" onPress={() => setHandingIn(true)}>
            {say('my-class.hand-in')}
          </Button>
        )}
        <Button onPress={onExit}>{say('main-menu')}</Button>
      </div>
    </Page>
  );
}
