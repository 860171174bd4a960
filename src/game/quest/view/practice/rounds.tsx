import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MOST_STARS } from '../../../learning/mastery.ts';
import { starsOf } from '../../../learning/progress.ts';
import { Confetti } from '../../../ui/confetti.tsx';
import { type Choice, Dialog } from '../../../ui/dialog.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { Waiting } from '../../../ui/waiting.tsx';
import type { Assets } from '../assets.ts';
import type { GameProps, Hosted } from '../../../ui/play/hosted.ts';
import { Play, useSession } from '../screens/play.tsx';
import type { PlayProps } from '../screens/props.ts';
import { HeroFigure } from '../story/actor.tsx';
import type { Subject } from './subjects.ts';
import { starsWon, Tally } from './tally.tsx';

interface RoundProps extends PlayProps {
  subjects: Subject[];
  /** The ways out of the fight. */
  leave: Choice[];
}

function skillIds(subjects: Subject[]): string[] {
  return [...new Set(subjects.flatMap(({ skills }) => skills.map(({ id }) => id)))];
}

function RoundDone({ session, shown, leave }: RoundProps): JSX.Element | null {
  const say = useSay();
  const { phase } = shown.view;
  if (phase.kind !== 'round-done') return null;
  const won = starsWon(phase.stars);
  const mastered = phase.stars.some(({ before, after }) => after === MOST_STARS && before < after);
  const again = { label: say('practice.again'), onPress: () => session.send({ type: 'continue' }) };
  return (
    <Dialog
      name="practice/round-done"
      class="wide round"
      title={mastered ? say('practice.you-mastered') : say('practice.won', { won })}
      choices={[again, ...leave]}
      behind={<>{won > 0 && <Confetti />}</>}
    >
      <div class="standing">
        <HeroFigure art={session.assets.art} look={session.player.look} />
        <Tally {...phase} />
      </div>
    </Dialog>
  );
}

/** Takes the place of the quest's map: the round so far, and the stars as they stand. */
function RoundSoFar({ session, shown, subjects, open }: RoundProps): JSX.Element {
  const say = useSay();
  const { store } = useServices();
  const summary = useLoaded(() => store.summary(session.player.id)).value;
  const { practice } = shown.view;
  const [only, ...more] = subjects;
  const close = (): void => open(null);
  const stars = summary
    ? skillIds(subjects).map((id) => ({
        skill: id,
        before: starsOf(summary, id),
        after: starsOf(summary, id),
      }))
    : [];
  return (
    <Dialog
      name="practice/so-far"
      class="wide round"
      title={say(only && more.length === 0 ? only.title : 'title.assignment')}
      choices={[{ label: say('pause.resume'), onPress: close }]}
      onBack={close}
      closesOn="square"
    >
      {practice && <Tally right={practice.right} asked={practice.asked} stars={stars} />}
    </Dialog>
  );
}

/** Every answer is on record as soon as it is given, so there is nothing to save. */
function Pause({ open, leave, Options }: RoundProps & { Options: Hosted['Options'] }): JSX.Element {
  const say = useSay();
  const [inOptions, setInOptions] = useState(false);
  const resume = (): void => open(null);
  if (inOptions) return <Options onBack={() => setInOptions(false)} />;
  const choices = [
    { label: say('pause.resume'), onPress: resume },
    ...leave,
    { label: say('options.title'), onPress: () => setInOptions(true) },
  ];
  return (
    <Dialog
      name="practice/pause"
      title={say('pause.title')}
      text={say('practice.kept')}
      choices={choices}
      onBack={resume}
      closesOn="pause"
    />
  );
}

interface Props extends GameProps {
  assets: Assets;
  subjects: Subject[];
  /** Absent if the subjects were not the child's to pick. */
  onPickAnother?: () => void;
}

/** Rounds of battles on some subjects, for as long as the child likes or an assignment lasts. */
export function Rounds({
  assets,
  subjects,
  errand,
  player,
  Options,
  onPlaying,
  onPickAnother,
  onExit,
}: Props): JSX.Element {
  const say = useSay();
  const opening = useSession(
    assets,
    player,
    {
      save: null,
      practice: skillIds(subjects),
      standards: subjects.filter(({ kind }) => kind === 'standard').map(({ id }) => id),
    },
    onPlaying,
  );
  if (!opening.value) return <Waiting loading={opening} onBack={onPickAnother ?? onExit} />;

  const leave = [
    ...(onPickAnother ? [{ label: say('practice.another'), onPress: onPickAnother }] : []),
    { label: say('main-menu'), onPress: onExit },
  ];
  return (
    <Play
      session={opening.value}
      errand={errand}
      onExit={onExit}
      between={(props) => <RoundDone {...props} subjects={subjects} leave={leave} />}
      pause={(props) => <Pause {...props} subjects={subjects} leave={leave} Options={Options} />}
      stats={(props) => <RoundSoFar {...props} subjects={subjects} leave={leave} />}
    />
  );
}
