import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { QuestionPack } from '../../../../formats/questions.ts';
import type { PackLabel, StoredPack } from '../../../../storage/question-packs.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { download } from '../../../ui/download.ts';
import { useSay, useServices } from '../../../ui/services.ts';

const WRITERS = {
  gift: () => import('../../../../formats/question-file/write-gift.ts').then(({ writeGift }) => writeGift),
  json: () =>
    import('../../../../formats/question-file/own-json.ts').then(({ writeOwnJson }) => writeOwnJson),
};

interface Props {
  label: PackLabel;
  onChoose: (stored: StoredPack) => void;
  onBack: () => void;
}

/** What can be done with one imported quiz. */
export function PackMenu({ label: { id, title, count }, onChoose, onBack }: Props): JSX.Element {
  const say = useSay();
  const { questionPacks } = useServices().store;
  const [notice, setNotice] = useState('packs.count');
  const [removing, setRemoving] = useState(false);

  const withPack = (use: (stored: StoredPack) => unknown) => (): void =>
    void questionPacks.get(id).then((stored) => (stored ? use(stored) : setNotice('packs.unreadable')));

  async function save(pack: QuestionPack, extension: keyof typeof WRITERS): Promise<void> {
    const write = await WRITERS[extension]().catch(console.warn);
    if (write) download(new Blob([write(pack)], { type: 'application/octet-stream' }), title, extension);
    setNotice(write ? 'packs.saved' : 'packs.save-failed');
  }

  async function remove(): Promise<void> {
    if ((await questionPacks.remove(id)).ok) return onBack();
    setNotice('packs.remove-failed');
    setRemoving(false);
  }

  if (removing) {
    const keep = (): void => setRemoving(false);
    const choices = [
      { label: say('packs.keep'), onPress: keep },
      { label: say('packs.remove'), onPress: () => void remove() },
    ];
    return (
      <Dialog
        name="quiz/pack-remove"
        title={say('packs.remove-title')}
        text={say('packs.remove-text', { title })}
        choices={choices}
        onBack={keep}
      />
    );
  }
  const choices = [
    { label: say('packs.play'), onPress: withPack(onChoose) },
    { label: say('packs.save-gift'), onPress: withPack(({ pack }) => save(pack, 'gift')) },
    { label: say('packs.save-json'), onPress: withPack(({ pack }) => save(pack, 'json')) },
    { label: say('packs.remove'), onPress: () => setRemoving(true) },
  ];
  return (
    <Dialog
      name="quiz/pack"
      class="packs"
      title={title}
      text={say(notice, { count })}
      choices={choices}
      onBack={onBack}
    />
  );
}
