import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PackLabel } from '../../../../storage/question-packs.ts';
import { Button } from '../../../ui/button.tsx';
import { Page } from '../../../ui/dialog.tsx';
import { download } from '../../../ui/download.ts';
import { usePicker } from '../../../ui/picker.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { Waiting } from '../../../ui/waiting.tsx';

interface Props {
  onPack: (label: PackLabel) => void;
  onFile: (file: File) => void;
  onPaste: () => void;
  onBack: () => void;
}

export function PackList({ onPack, onFile, onPaste, onBack }: Props): JSX.Element {
  const say = useSay();
  const labels = useLoaded(useServices().store.questionPacks.list);
  const picker = usePicker(onFile);
  const [notice, setNotice] = useState('packs.intro');

  async function offerTemplate(): Promise<void> {
    const template = await import('../../../../formats/question-file/template.ts').catch(console.warn);
    if (template)
      download(
        new Blob([template.templateWorkbook()], { type: template.WORKBOOK_TYPE }),
        say('packs.untitled'),
        'xlsx',
      );
    setNotice(template ? 'packs.template-saved' : 'packs.save-failed');
  }

  if (!labels.value) return <Waiting loading={labels} onBack={onBack} />;
  const isEmpty = labels.value.length === 0;
  return (
    <Page name="quiz/packs" class="wide packs" title={say('packs.title')} onBack={onBack}>
      <p class="words" role="status">
        {say(notice)}
      </p>
      <div class="row">
        <Button class="green" first={isEmpty} onPress={picker.open}>
          {say('packs.open')}
        </Button>
        <Button class="blue" onPress={onPaste}>
          {say('packs.paste')}
        </Button>
        <Button class="blue" onPress={() => void offerTemplate()}>
          {say('packs.template')}
        </Button>
      </div>
      {picker.field}
      {isEmpty ? (
        <p class="slot words pack-formats">{say('packs.formats')}</p>
      ) : (
        <div class="menu">
          {labels.value.map((label, i) => (
            <Button key={label.id} class="pack-entry" first={i === 0} onPress={() => onPack(label)}>
              <span>{label.title}</span> <small>{say('packs.count', { count: label.count })}</small>
            </Button>
          ))}
        </div>
      )}
    </Page>
  );
}
