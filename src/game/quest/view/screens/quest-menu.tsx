import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Player } from '../../../../formats/player.ts';
import type { QuestSave } from '../../../../formats/quest-save.ts';
import type { Loaded, Saves } from '../../../../storage/saves.ts';
import type { Summary } from '../../../learning/summary.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import type { Hosted } from '../../../ui/play/hosted.ts';
import { UnreadableSave } from '../../../ui/play/troubles.tsx';
import { useSay } from '../../../ui/services.ts';
import { frontierOf, hasWon } from '../../rules/campaign.ts';
import { checkpointOf, restore } from '../../rules/checkpoint.ts';
import { friendsOf } from '../../rules/friends.ts';
import { isOnExpedition } from '../../rules/levels.ts';
import { dungeonOf } from '../../rules/lookup.ts';
import type { Destination } from '../../rules/state.ts';
import type { Assets } from '../assets.ts';
import { ExpeditionMenu } from '../menu/expedition.tsx';
import { Friends } from '../menu/friends.tsx';
import { LevelSelect } from '../menu/level-select.tsx';
import { type Entry, MainMenu } from '../menu/main-menu.tsx';
import { levelName } from '../narration.ts';
import type { Opening } from '../session.ts';

interface Props {
  player: Player;
  assets: Assets;
  saves: Saves<QuestSave>;
  found: Loaded<QuestSave>;
  learner: Summary;
  Options: Hosted['Options'];
  onStart: (opening: Opening) => void;
  onOwnLevel: () => void;
  onClose: () => void;
  onBack: () => void;
}

const ALWAYS: Entry[] = ['friends', 'own-level', 'options', 'close', 'back'];

function entriesFor(save: QuestSave | null, won: boolean): Entry[] {
  if (!save) return ['new-game', 'level-select', 'tutorial', 'expedition', ...ALWAYS];
  if (won) return ['expedition', 'level-select', 'continue', 'new-game', 'tutorial', ...ALWAYS];
  return ['continue', 'new-game', 'tutorial', 'expedition', ...ALWAYS];
}

/** The quest's main menu, and the menus that it leads to. */
export function QuestMenu(props: Props): JSX.Element {
  const { player, assets, saves, found, learner, Options, onStart, onBack } = props;
  const { content } = assets;
  const say = useSay();
  const [save, setSave] = useState(found.kind === 'found' ? found.checkpoint : null);
  const [path, setPath] = useState<Entry[]>([]);
  const [from, setFrom] = useState<Entry | null>(null);
  const restored = useMemo(() => restore(content, save), [save]);
  const standing = checkpointOf(restored);
  const won = hasWon(content, standing.finishedLevels);
  const part = path[path.length - 1];
  const begin = { label: say('quest.new-game'), onPress: () => onStart({ save: null }) };
  const travel = (goTo: Destination): void => onStart({ save, goTo });
  function stepBack(): void {
    setFrom(part ?? null);
    setPath(path.slice(0, -1));
  }

  function choose(entry: Entry): void {
    if (entry === 'back') return part ? stepBack() : onBack();
    if (entry === 'close') return props.onClose();
    if (entry === 'own-level') return props.onOwnLevel();
    if (entry === 'new-game' && !save) return begin.onPress();
    if (entry === 'continue' && (part || won)) return onStart({ save });
    if (entry === 'tutorial' && content.tutorial !== null) return travel({ level: content.tutorial });
    setFrom(null);
    setPath([...path, entry]);
  }

  /** A friend made in Practice is not in the save until the next battle, but may follow at once. */
  function follow(follower: string | null): void {
    const friends = [...new Set([...standing.friends, ...(follower === null ? [] : [follower])])];
    const changed = save
      ? { ...save, friends, follower }
      : { ...standing, friends: friendsOf(content, learner), follower };
    setSave(changed);
    void saves.autosave(changed);
  }

  if (found.kind === 'damaged' || found.kind === 'newer') {
    return <UnreadableSave game="quest" why={found.kind} onNewGame={begin.onPress} onExit={onBack} />;
  }
  switch (part) {
    case 'new-game':
      return (
        <Dialog
          name="quest/new-game"
          title={say('quest.start-over')}
          text={say('quest.start-over.text')}
          choices={[{ label: say('quest.keep-game'), onPress: stepBack }, begin]}
          onBack={stepBack}
        />
      );
    case 'level-select':
      return (
        <LevelSelect
          assets={assets}
          look={player.look}
          finished={standing.finishedLevels}
          current={
            dungeonOf(content, standing.level) ? standing.level : frontierOf(content, standing.finishedLevels)
          }
          onChoose={(level) => travel({ level })}
          onBack={stepBack}
        />
      );
    case 'expedition':
      return (
        <ExpeditionMenu
          assets={assets}
          standing={standing}
          learner={learner}
          onChoose={(expedition) => travel({ expedition })}
          onBack={stepBack}
        />
      );
    case 'friends':
      return (
        <Friends
          assets={assets}
          learner={learner}
          friends={[...standing.friends, ...friendsOf(content, learner)]}
          follower={standing.follower}
          onFollow={follow}
          onBack={stepBack}
        />
      );
    case 'options':
      return <Options onBack={stepBack} />;
  }

  function summary(): string {
    if (!save) return say('quest.welcome');
    if (found.kind === 'found' && found.skipped) return say('quest.resume-skipped');
    if (won) return say('quest.fortune-found');
    const depth = isOnExpedition({ content, level: restored.level }) && standing.expedition?.depth;
    return depth ? say('level.expedition', { depth }) : say(levelName(standing.level));
  }
  return (
    <MainMenu
      name={part ? 'quest/continue' : 'quest/menu'}
      assets={assets}
      player={player}
      standing={standing}
      text={summary()}
      entries={part ? ['continue', 'level-select', 'back'] : entriesFor(save, won)}
      from={from}
      onChoose={choose}
    />
  );
}
