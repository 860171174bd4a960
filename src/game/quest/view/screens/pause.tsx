import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { QuestSave } from '../../../../formats/quest-save.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import type { Hosted } from '../../../ui/play/hosted.ts';
import type { Keeper } from '../../../ui/play/keeper.ts';
import { useSay, useServices } from '../../../ui/services.ts';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { Waiting } from '../../../ui/waiting.tsx';
import type { Phase } from '../../rules/state.ts';
import { Friends } from '../menu/friends.tsx';
import type { PlayProps } from './props.ts';

/** The phases from which the hero comes to stand still by herself. */
const ON_FOOT: readonly Phase['kind'][] = ['explore', 'turn', 'walk', 'bump', 'chest', 'secret', 'unseal'];

export function Pause({
  session,
  shown,
  open,
  onExit,
  keeper,
  Options,
}: PlayProps & { keeper: Keeper<QuestSave>; Options: Hosted['Options'] }): JSX.Element {
  const { sound, store } = useServices();
  const say = useSay();
  const [part, setPart] = useState<'menu' | 'options' | 'friends' | 'quit'>('menu');
  const [news, setNews] = useState<string | null>(null);
  const { assets, player } = session;
  const { view } = shown;
  const learner = useLoaded(() => store.summary(player.id));
  // The rules are paused and take their orders only when play goes on, so a save from here adds the follower itself.
  const [follower, setFollower] = useState(view.checkpoint.follower);
  const resume = (): void => open(null);
  const toMenu = (): void => setPart('menu');

  /** Says whether the game can be found again, if only during this visit. */
  async function save(): Promise<boolean> {
    const outcome = await keeper.save({ ...view.checkpoint, follower });
    sound.play(outcome === 'saved' ? 'saved' : 'refuse');
    setNews(outcome === 'saved' ? 'pause.saved' : 'pause.not-saved');
    return outcome === 'saved' || outcome === 'unsaved';
  }
  function quit(): void {
    session.close();
    void keeper.discard().then(onExit);
  }

  function follow(creature: string | null): void {
    setFollower(creature);
    session.send({ type: 'follow', creature });
  }
  function order(type: 'leap' | 'return'): void {
    session.sendAtRest({ type });
    resume();
  }

  if (part === 'friends') {
    if (!learner.value) return <Waiting loading={learner} onBack={toMenu} />;
    return (
      <Friends
        assets={assets}
        learner={learner.value}
        friends={view.checkpoint.friends}
        follower={follower}
        onFollow={follow}
        onBack={toMenu}
      />
    );
  }
  if (part === 'options') return <Options onBack={toMenu} />;
  if (part === 'quit') {
    const choices = [
      { label: say('quit.no'), onPress: toMenu },
      { label: say('pause.quit'), onPress: quit },
    ];
    return (
      <Dialog
        name="quest/quit"
        title={say('quit.title')}
        text={say('quit.text')}
        choices={choices}
        onBack={toMenu}
      />
    );
  }
  const onFoot = ON_FOOT.includes(view.phase.kind);
  const leap = shown.level.id === assets.content.tutorial ? 'pause.skip-tutorial' : 'leap.go';
  const choices = [
    { label: say('pause.resume'), icon: 'sword', onPress: resume },
    { label: say('pause.save'), icon: 'chest', onPress: save },
    {
      label: say('pause.save-and-quit'),
      icon: 'moon',
      onPress: () => void save().then((kept) => kept && onExit()),
    },
    { label: say('pause.quit'), icon: 'boot', onPress: () => setPart('quit') },
    { label: say('options.title'), icon: 'gear', onPress: () => setPart('options') },
    { label: say('quest.friends'), icon: 'slime', onPress: () => setPart('friends') },
    ...(onFoot ? [{ label: say('pause.return'), icon: 'way', onPress: () => order('return') }] : []),
    ...(onFoot && view.mayLeap ? [{ label: say(leap), icon: 'swirl', onPress: () => order('leap') }] : []),
  ];
  return (
    <Dialog
      name="quest/pause"
      class="wide pause"
      title={say('pause.title')}
      text={news ? say(news) : ''}
      choices={choices}
      onBack={resume}
      closesOn="pause"
    />
  );
}
