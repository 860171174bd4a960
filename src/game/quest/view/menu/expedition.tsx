import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { QuestSave } from '../../../../formats/quest-save.ts';
import type { Summary } from '../../../learning/summary.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { Icon } from '../../../ui/glyph.tsx';
import { freshSeed } from '../../../ui/play/rules-session.ts';
import { useSay } from '../../../ui/services.ts';
import { Sprite } from '../../../ui/sprite.tsx';
import { skillsDue } from '../../rules/expedition.ts';
import type { Assets } from '../assets.ts';
import { skillName } from '../practice/subjects.ts';
import { today } from '../../../ui/play/today.ts';
import { seedOfDay } from './destinations.ts';

interface Props {
  assets: Assets;
  standing: QuestSave;
  learner: Summary;
  /** With the seed of a new expedition, or null for the one under way. */
  onChoose: (seed: number | null) => void;
  onBack: () => void;
}

export function ExpeditionMenu({ assets, standing, learner, onChoose, onBack }: Props): JSX.Element {
  const say = useSay();
  const [replacement, setReplacement] = useState<number | null>(null);
  const { expedition, bestDepth, finishedLevels } = standing;
  const day = today();
  const daily = seedOfDay(day);
  const goOn = expedition && {
    label: say('expedition.go-on', { depth: expedition.depth }),
    onPress: () => onChoose(null),
  };

  if (goOn && replacement !== null) {
    return (
      <Dialog
        name="quest/expedition-over"
        title={say('expedition.leave')}
        text={say('expedition.leave.text')}
        choices={[goOn, { label: say('expedition.leave.yes'), onPress: () => onChoose(replacement) }]}
        onBack={() => setReplacement(null)}
      />
    );
  }

  const begin = (seed: number): void =>
    expedition && expedition.depth > 1 ? setReplacement(seed) : onChoose(seed);
  const choices = [
    ...(goOn ? [goOn] : []),
    ...(expedition?.seed === daily ? [] : [{ label: say('expedition.today'), onPress: () => begin(daily) }]),
    { label: say('expedition.new'), onPress: () => begin(freshSeed()) },
    { label: say('back'), onPress: onBack },
  ];
  const due = skillsDue({ content: assets.content, learner, today: day, finishedLevels });
  return (
    <Dialog
      name="quest/expedition"
      class="wide expedition"
      title={say('quest.expedition')}
      text={say('expedition.text')}
      choices={choices}
      onBack={onBack}
    >
      <div class="spread">
        <div class="showcase">
          <Sprite art={assets.art} layers={['story/map']} />
          <p class="gold">{say('expedition.best', { depth: bestDepth })}</p>
        </div>
        <div class="card due">
          <h2>{say('expedition.due')}</h2>
          <ul>
            {due.map((id) => (
              <li key={id}>
                <Icon name="swirl" />
                {say(skillName(id))}
              </li>
            ))}
          </ul>
        </div>
      </div>
    </Dialog>
  );
}
