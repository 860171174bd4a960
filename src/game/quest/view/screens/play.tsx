import type { JSX } from 'preact';
import { useContext, useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Player } from '../../../../formats/player.ts';
import { useSitting } from '../../../ui/play/sitting.ts';
import { Flippable } from '../../../ui/problem/flip.tsx';
import { prepareWords } from '../../../ui/problem/rich.tsx';
import '../../../ui/problem/styles/index.css';
import type { Errand } from '../../../ui/play/hosted.ts';
import { Failed } from '../../../ui/play/troubles.tsx';
import { Covered } from '../../../ui/screen.tsx';
import { useServices } from '../../../ui/services.ts';
import type { Loading } from '../../../ui/use-loaded.ts';
import { useWatched } from '../../../ui/watched.ts';
import { WorldCanvas } from '../../../ui/world.tsx';
import type { Phase } from '../../rules/state.ts';
import type { Assets } from '../assets.ts';
import '../styles/index.css';
import { type Opening, Session } from '../session.ts';
import { Coached } from '../tutorial/coach.tsx';
import { Bag } from './bag.tsx';
import { Battle } from './battle.tsx';
import { problemShown } from './problem-shown.ts';
import type { Overlay, PlayProps } from './props.ts';

type Draw = (props: PlayProps) => JSX.Element;

/** The quest and Practice share their battles, and each draws the screens around them. */
interface Props {
  session: Session;
  errand?: Errand | undefined;
  onExit: () => void;
  /** Whatever shows while there is no battle. */
  between: Draw;
  pause: Draw;
  stats: Draw;
  /** Stops play, and comes before any other screen. */
  urgent?: Draw | null;
}

/** These wait for the player already, so there is nothing to pause. */
const AT_REST: readonly Phase['kind'][] = [
  'story',
  'befriended',
  'leap',
  'level-done',
  'round-done',
  'defeated',
  'won',
];
/** The last answer's feedback and rewards are over in these, so an assignment may end. */
const AFRESH: readonly Phase['kind'][] = [
  'choose',
  'problem',
  'example',
  'encounter',
  'explore',
  'puzzle',
  'round-done',
  'defeated',
];
/** These fill the screen with a picture of their own. */
const PICTURED: readonly Phase['kind'][] = ['story', 'befriended', 'won'];

/** A sitting of the quest or of Practice, which follows the player's choice of boss timer. */
export function useSession(
  assets: Assets,
  player: Player,
  opening: Opening,
  onPlaying: (playing: boolean) => void,
): Loading<Session> {
  const services = useServices();
  const loading = useSitting(() => Session.open(services, assets, player, opening), onPlaying);
  useEffect(() => prepareWords(services.text), [services.text]);
  const { bossTimer } = player.preferences;
  useLayoutEffect(() => loading.value?.setBossTimer(bossTimer), [loading.value, bossTimer]);
  return loading;
}

/** The world, with whichever screen the moment calls for over it. */
export function Play({ session, errand, onExit, between, pause, stats, urgent }: Props): JSX.Element | null {
  const { input } = useServices();
  const shown = useWatched(session.shown);
  const failed = useWatched(session.failed);
  const stopped = useContext(Covered) || Boolean(urgent) || failed;
  const [overlay, setOverlay] = useState<Overlay | null>(null);

  // The bag and the stats give orders to the rules, so they run on under them. Nothing is timed outside a battle.
  const givesOrders = overlay === 'bag' || (overlay === 'stats' && !shown?.view.battle);
  useLayoutEffect(() => session.paused.set(stopped || (overlay !== null && !givesOrders)));
  useLayoutEffect(
    () =>
      input.onInterrupt((reason) => {
        const now = session.shown.value?.view;
        const matters = now && !AT_REST.includes(now.phase.kind) && (reason !== 'blur' || now.battle?.boss);
        if (matters) setOverlay((open) => open ?? 'pause');
      }),
    [],
  );
  const finished = errand?.done && shown && AFRESH.includes(shown.view.phase.kind);
  useLayoutEffect(() => void (finished && errand.onFinished()), [finished]);
  if (!shown) return null;

  const props = { session, shown, open: setOverlay, onExit };
  function over(): JSX.Element | null {
    if (failed) return <Failed game="quest" onExit={onExit} />;
    if (urgent) return urgent(props);
    if (overlay === 'pause') return pause(props);
    if (overlay === 'stats') return stats(props);
    return overlay && <Bag {...props} />;
  }
  const covered = stopped || overlay !== null;
  const screen = shown.view.battle ? <Battle {...props} /> : between(props);
  return (
    <>
      {!PICTURED.includes(shown.view.phase.kind) && (
        <WorldCanvas
          scene={session.scene}
          follows={[session.shown, session.paused, session.wristTop, session.sight]}
        />
      )}
      <Covered.Provider value={covered}>
        <Flippable problem={covered ? null : problemShown(shown.view)}>
          {shown.level.id === session.assets.content.tutorial ? (
            <Coached {...props} overlay={overlay}>
              {screen}
            </Coached>
          ) : (
            screen
          )}
        </Flippable>
      </Covered.Provider>
      {over()}
    </>
  );
}
