import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PackLabel, StoredPack } from '../../../../storage/question-packs.ts';
import { useSay } from '../../../ui/services.ts';
import { Importing, type Source } from './importing.tsx';
import { PackList } from './pack-list.tsx';
import { PackMenu } from './pack-menu.tsx';
import './packs.css';
import { Paste } from './paste.tsx';

type Step =
  | { kind: 'list' }
  | { kind: 'pack'; label: PackLabel }
  | { kind: 'paste'; text: string }
  | { kind: 'import'; source: Source; from: Step };

const LIST: Step = { kind: 'list' };
const FIRST_TERM = /[\p{L}\p{N}][\p{L}\p{M}\p{N} '’]{0,23}/u;

interface Props {
  onChoose: (stored: StoredPack) => void;
  onBack: () => void;
}

/** The quizzes on this device: importing, choosing, exporting and removing them. */
export function Packs({ onChoose, onBack }: Props): JSX.Element {
  const say = useSay();
  const [step, setStep] = useState<Step>(LIST);
  const toList = (): void => setStep(LIST);
  const toPack = (label: PackLabel): void => setStep({ kind: 'pack', label });

  function previewPasted(text: string): void {
    const name = say('packs.pasted-title', { term: FIRST_TERM.exec(text)?.[0] ?? '' });
    setStep({
      kind: 'import',
      source: { file: new Blob([text]), name, pasted: true },
      from: { kind: 'paste', text },
    });
  }

  if (step.kind === 'pack') return <PackMenu label={step.label} onChoose={onChoose} onBack={toList} />;
  if (step.kind === 'paste') return <Paste text={step.text} onPreview={previewPasted} onBack={toList} />;
  if (step.kind === 'import')
    return <Importing source={step.source} onAdded={toPack} onBack={() => setStep(step.from)} />;
  return (
    <PackList
      onPack={toPack}
      onFile={(file) =>
        setStep({ kind: 'import', source: { file, name: file.name, pasted: false }, from: LIST })
      }
      onPaste={() => setStep({ kind: 'paste', text: '' })}
      onBack={onBack}
    />
  );
}
