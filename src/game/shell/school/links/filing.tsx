import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { pupilOf, type KeptClass } from '../../../../formats/class/class-file.ts';
import { isFork, isNews, verdictsOn } from '../../../../formats/hand-in/filing.ts';
import type { HandIn } from '../../../../formats/hand-in/link.ts';
import { openDeviceClasses } from '../../../../storage/classes.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import { LinkCard } from './card.tsx';

interface Props {
  code: string;
  link: HandIn;
  classes: KeptClass[];
  onPlay: () => void;
  onBack: () => void;
}

/** Files a link in one of the teacher's classes. It shows no pupil's name and no marks, so it needs no PIN. */
export function Filing({ code, link, classes, onPlay, onBack }: Props): JSX.Element {
  const { store } = useServices();
  const say = useSay();
  const [outcome, setOutcome] = useState<string | null>(null);

  async function fileIn(kept: KeptClass): Promise<void> {
    const arrival = { standing: link, code, hint: '' };
    const filed = await openDeviceClasses(store).file(kept.id, [arrival]);
    const isMatched = pupilOf(kept, link.player) !== undefined;
    const verdicts = [...verdictsOn(kept, [arrival]).values()];
    if (!filed.ok) setOutcome('restore.not-stored');
    else if (verdicts.some(isFork)) setOutcome('restore.filed-fork');
    else if (!verdicts.some(isNews)) setOutcome('restore.filed-before');
    else setOutcome(isMatched ? 'restore.filed' : 'restore.filed-unmatched');
  }

  const filing = classes.map((kept) => ({
    label: say('restore.file', { name: kept.name }),
    onPress: () => void fileIn(kept),
  }));
  const choices = outcome
    ? [{ label: say('hand-in.done'), onPress: onBack }]
    : [
        ...filing,
        { label: say('restore.play-here'), onPress: onPlay },
        { label: say('restore.no'), onPress: onBack },
      ];
  return (
    <Dialog
      name="school/file-link"
      step={outcome ?? ''}
      class="wide"
      title={say('restore.filing')}
      text={say(outcome ?? 'restore.filing-text')}
      choices={choices}
      onBack={onBack}
    >
      <LinkCard link={link} />
    </Dialog>
  );
}
