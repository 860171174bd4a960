import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Player } from '../../../../formats/player.ts';
import type { QuestSave } from '../../../../formats/quest-save.ts';
import type { Loaded } from '../../../../storage/saves.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { useSay } from '../../../ui/services.ts';
import { Portrait } from '../../../ui/sprite.tsx';
import { money } from '../../../maths/numerals.ts';
import { hasWon } from '../../rules/campaign.ts';
import { restore } from '../../rules/checkpoint.ts';
import type { Assets } from '../assets.ts';
import { levelName } from '../narration.ts';

interface Props {
  player: Player;
  assets: Assets;
  found: Loaded<QuestSave>;
  onStart: (save: QuestSave | null) => void;
  onBack: () => void;
}

/** Continue or begin again, for a player who has a save, readable or not. */
export function QuestMenu({ player, assets, found, onStart, onBack }: Props): JSX.Element {
  const say = useSay();
  const [confirming, setConfirming] = useState(false);
  const back = { label: say('back'), onPress: onBack };
  const begin = { label: say('quest.new-game'), onPress: () => onStart(null) };

  if (found.kind !== 'found') {
    return (
      <Dialog
        name="quest/unreadable"
        title={say('quest.unreadable')}
        text={say(`quest.unreadable.${found.kind}`)}
        choices={[back, begin]}
        onBack={onBack}
      />
    );
  }
  if (confirming) {
    const cancel = (): void => setConfirming(false);
    const choices = [{ label: say('quest.keep-game'), onPress: cancel }, begin];
    return (
      <Dialog
        name="quest/new-game"
        title={say('quest.start-over')}
        text={say('quest.start-over.text')}
        choices={choices}
        onBack={cancel}
      />
    );
  }

  const { checkpoint, skipped } = found;
  const choices = hasWon(assets.content, checkpoint.finishedLevels)
    ? [{ label: say('quest.play-again'), onPress: () => setConfirming(true) }, back]
    : [
        { label: say('quest.continue'), onPress: () => onStart(checkpoint) },
        { ...begin, onPress: () => setConfirming(true) },
        back,
      ];
  return (
    <Dialog
      name="quest/menu"
      title={player.name}
      text={skipped ? say('quest.resume-skipped') : undefined}
      choices={choices}
      onBack={onBack}
    >
      <div class="standing">
        <Portrait art={assets.art} look={player.look} />
        <p>
          {hasWon(assets.content, checkpoint.finishedLevels)
            ? say('quest.fortune-found')
            : say(levelName(restore(assets.content, checkpoint).level.id))}
          <br />
          <span class="gold">{say(money(checkpoint.hero.cents))}</span>
        </p>
      </div>
    </Dialog>
  );
}
