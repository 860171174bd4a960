import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type Membership, SYNC } from '../../../../formats/api/sync.ts';
import type { Player } from '../../../../formats/player.ts';
import type { Hero } from '../../../../storage/sync/belongings.ts';
import { call } from '../../../../storage/sync/client.ts';
import { enroll, type Entrant, findEnrolled } from '../../../../storage/sync/enroll.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import { Portrait } from '../../../ui/sprite.tsx';
import { useWatched } from '../../../ui/watched.ts';
import { useShell } from '../../shell.ts';
import { AdultSignIn } from './adult.tsx';
import { CatchUp } from './catch-up.tsx';
import { FindServer, type Found } from './find-server.tsx';
import { heroName } from './hero-name.ts';
import { PupilSignIn } from './pupil.tsx';
import { refusalKey } from './refusals.ts';
import { WithSchoolText } from './school-text.tsx';
import { useIsShown } from './use-is-shown.ts';
import { Whose } from './whose.tsx';

interface Props {
  /** The class code that a link gave. */
  code: string | null;
  /** The player who has joined is by now the current one, and open. */
  onDone: () => void;
  onBack: () => void;
}

interface Arrival {
  entrant: Entrant;
  membership: Membership | null;
}

type Step =
  | { kind: 'pupil' | 'adult' }
  | { kind: 'whose'; arrival: Arrival; free: Player[]; name: string; hero: Hero | null }
  | { kind: 'catch-up' | 'welcome'; player: Player };

function Welcome({ player, onDone }: { player: Player; onDone: () => void }): JSX.Element {
  const { school, sound } = useServices();
  const say = useSay();
  const art = useWatched(useShell().art);
  const membership = useWatched(school.enrolled)?.membership;
  useLayoutEffect(() => sound.play('fanfare'), []);
  return (
    <Dialog
      name="join/welcome"
      title={say('join.welcome', { name: player.name })}
      text={membership ? say('join.joined', { class: membership.name }) : say('adult.joined')}
      choices={[{ label: say('join.go'), onPress: onDone }]}
      onBack={onDone}
    >
      <div class="panel join-face">
        <Portrait art={art} look={player.look} scale={2} />
      </div>
    </Dialog>
  );
}

function Joining({ code, onDone, onBack }: Props): JSX.Element {
  const { database } = useServices().store;
  const { profile, school } = useShell();
  const say = useSay();
  const [found, setFound] = useState<Found | null>(null);
  const [step, setStep] = useState<Step>({ kind: 'pupil' });
  const isShown = useIsShown();
  const restart = (): void => setStep({ kind: 'pupil' });

  async function finish({ entrant, membership }: Arrival, who: Pick<Player, 'id'> | Hero): Promise<void> {
    const id = await database.write((tables) => enroll(tables, entrant, who, membership));
    await Promise.all([profile.refresh(), school.refresh()]);
    const player = profile.household.value.players.find((one) => one.id === id);
    if (!player) return restart();
    profile.choose(player);
    school.open(player.id);
    setStep({ kind: 'catch-up', player });
  }

  async function arrive(entrant: Entrant): Promise<string | null> {
    const { server, signedIn } = entrant;
    const state = await call({ server, token: signedIn.token }, SYNC.state, {});
    if (!state.ok) return say(refusalKey(state.error, signedIn.role));
    const { hero, membership } = state.value;
    const known = await database.read((tables) => findEnrolled(tables, entrant));
    await Promise.all([profile.refresh(), school.refresh()]);
    if (!isShown()) return null;

    const { players } = profile.household.value;
    const free = players.filter(({ id }) => !school.roll.value.has(id));
    const name = heroName(
      hero?.name ?? signedIn.username,
      players.map((player) => player.name),
    );
    const arrival = { entrant, membership };
    if (known) await finish(arrival, { id: known });
    else if (hero && free.length === 0) await finish(arrival, { ...hero, name });
    else setStep({ kind: 'whose', arrival, free, name, hero });
    return null;
  }

  if (!found) return <FindServer onFound={setFound} onBack={onBack} />;
  switch (step.kind) {
    case 'pupil':
      return (
        <PupilSignIn
          server={found.server}
          code={code}
          onEntrant={arrive}
          onAdult={() => setStep({ kind: 'adult' })}
          onBack={onBack}
        />
      );
    case 'adult':
      return <AdultSignIn found={found} onEntrant={arrive} onBack={restart} />;
    case 'whose':
      return <Whose {...step} onChosen={(who) => void finish(step.arrival, who)} onBack={restart} />;
    case 'catch-up':
      return (
        <CatchUp
          player={step.player.id}
          fetches
          onDone={() => setStep({ ...step, kind: 'welcome' })}
          onBack={onDone}
        />
      );
    case 'welcome':
      return <Welcome player={step.player} onDone={onDone} />;
  }
}

/** Joins a pupil to her class, or a grown-up to her account, and brings back whatever the server has of hers. */
export function Join(props: Props): JSX.Element {
  return (
    <WithSchoolText onBack={props.onBack}>
      <Joining {...props} />
    </WithSchoolText>
  );
}
