import type { JSX } from 'preact';
import type { StoredPack } from '../../../../storage/question-packs.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { useServices } from '../../../ui/services.ts';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { Waiting } from '../../../ui/waiting.tsx';

export function Packs({
  onChoose,
  onBack,
}: {
  onChoose: (stored: StoredPack) => void;
  onBack: () => void;
}): JSX.Element {
  const { questionPacks } = useServices().store;
  const labels = useLoaded(questionPacks.list);
  if (!labels.value) return <Waiting loading={labels} onBack={onBack} />;
  const choices = labels.value.map(({ id, title }) => ({
    label: title,
    onPress: () => void questionPacks.get(id).then((stored) => stored && onChoose(stored)),
  }));
  return <Dialog name="quiz/packs" title="" choices={choices} onBack={onBack} />;
}
