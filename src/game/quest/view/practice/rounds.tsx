import type { ComponentType, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MOST_STARS } from '../../../learning/mastery.ts';
import { starsOf } from '../../../learning/progress.ts';
import { Confetti } from '../../../ui/confetti.tsx';
import { type Choice, Dialog } from '../../../ui/dialog.tsx';
import { Icon } from '../../../ui/glyph.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { Waiting } from '../../../ui/waiting.tsx';
import type { StarChange } from '../../rules/state.ts';
import type { Assets } from '../assets.ts';
import type { GameProps } from '../../../ui/play/hosted.ts';
import { Play, useSession } from '../screens/play.tsx';
import type { PlayProps } from '../screens/props.ts';
import { Stars } from './stars.tsx';
import { skillName, type Subject } from './subjects.ts';

/** A standard can have more skills than a summary has room for. Those that won stars come first. */
const MOST_LINES = 3;

interface RoundProps extends PlayProps {
  subject: Subject;
  /** The ways out of the fight. */
  leave: Choice[];
}

function Tally({ right, asked, stars }: { right: number; asked: number; stars: StarChange[] }): JSX.Element {
  const say = useSay();
  const lines = [...stars].sort((a, b) => b.after - b.before - (a.after - a.before) || b.after - a.after);
  return (
    <ul class="round-tally">
      <li>
        <Icon name="sword" />
        <span>{say('practice.right', { right, asked })}</span>
      </li>
      {lines.slice(0, MOST_LINES).map(({ skill, before, after }) => (
        <li key={skill}>
          <Stars stars={after} won={after - before} />
          <span>{say(skillName(skill))}</span>
        </li>
      ))}
    </ul>
  );
}

function RoundDone({ session, shown, leave }: RoundProps): JSX.Element | null {
  const say = useSay();
  const { phase } = shown.view;
  if (phase.kind !== 'round-done') return null;
  const won = phase.stars.reduce((sum, { before, after }) => sum + Math.max(0, after - before), 0);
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
      <Tally {...phase} />
    </Dialog>
  );
}

/** Takes the place of the quest's map: the round so far, and the stars as they stand. */
function RoundSoFar({ session, shown, subject, open }: RoundProps): JSX.Element {
  const say = useSay();
  const { store } = useServices();
  const summary = useLoaded(() => store.summary(session.player.id)).value;
  const { practice } = shown.view;
  const close = (): void => open(null);
  const stars = summary
    ? subject.skills.map(({ id }) => ({
        skill: id,
        before: starsOf(summary, id),
        after: starsOf(summary, id),
      }))
    : [];
  return (
    <Dialog
      name="practice/so-far"
      class="wide round"
      title={say(subject.title)}
      choices={[{ label: say('pause.resume'), onPress: close }]}
      onBack={close}
      closesOn="square"
    >
      {practice && <Tally right={practice.right} asked={practice.asked} stars={stars} />}
    </Dialog>
  );
}

/** Every answer is on record as soon as it is given, so there is nothing to save. */
function Pause({
  open,
  leave,
  Options,
}: RoundProps & { Options: ComponentType<{ onBack: () => void }> }): JSX.Element {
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
  subject: Subject;
  onPickAnother: () => void;
}

/** Rounds of battles on one subject, for as long as the child likes. */
export function Rounds({
  assets,
  subject,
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
      practice: subject.skills.map(({ id }) => id),
      ...(subject.kind === 'standard' && { standard: subject.id }),
    },
    onPlaying,
  );
  if (!opening.value) return <Waiting loading={opening} onBack={onPickAnother} />;

  const leave = [
    { label: say('practice.another'), onPress: onPickAnother },
    { label: say('main-menu'), onPress: onExit },
  ];
  return (
    <Play
      session={opening.value}
      onExit={onExit}
      between={(props) => <RoundDone {...props} subject={subject} leave={leave} />}
      pause={(props) => <Pause {...props} subject={subject} leave={leave} Options={Options} />}
      stats={(props) => <RoundSoFar {...props} subject={subject} leave={leave} />}
    />
  );
}
