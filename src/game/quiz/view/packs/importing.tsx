import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Preview } from '../../../../formats/question-file/importer.ts';
import type { Separators } from '../../../../formats/question-file/separators.ts';
import type { PackLabel } from '../../../../storage/question-packs.ts';
import { DeadEnd } from '../../../ui/dead-end.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import { ImportLink } from './import-link.ts';
import { PreviewPage } from './preview.tsx';
import { placeOf, Problems } from './problems.tsx';
import { useAsked } from './use-asked.ts';

export interface Source {
  file: Blob;
  /** The file's name, or a title for pasted text. */
  name: string;
  pasted: boolean;
}

interface Props {
  source: Source;
  onAdded: (label: PackLabel) => void;
  onBack: () => void;
}

/** Reads a quiz and previews it. Nothing is stored until the teacher adds it. */
export function Importing({ source: { file, name, pasted }, onAdded, onBack }: Props): JSX.Element {
  const say = useSay();
  const { questionPacks } = useServices().store;
  const link = useMemo(() => new ImportLink(), []);
  useLayoutEffect(() => () => link.close(), []);
  const [separators, setSeparators] = useState<Separators>();
  const [step, setStep] = useState<'preview' | 'problems' | 'storing' | 'full' | 'not-stored'>('preview');
  const reading = useAsked(
    () => link.ask((importer) => importer.read(file, { name, pasted, separators })),
    [separators],
  );
  const toPreview = (): void => setStep('preview');

  function refusal(text: string, leave: () => void): JSX.Element {
    return <DeadEnd name="quiz/pack-refused" title={say('packs.refused')} text={text} onBack={leave} />;
  }

  async function add({ id, count }: Preview, title: string): Promise<void> {
    setStep('storing');
    const label = { id, title, count };
    const json = await link.ask((importer) => importer.json(title)).catch(console.warn);
    const stored = json ? await questionPacks.put(label, json) : null;
    if (stored?.ok) onAdded(label);
    else setStep(stored?.error === 'full' ? 'full' : 'not-stored');
  }

  const preview = reading.value;
  if (reading.failed) return refusal(say('packs.failed'), onBack);
  if (!preview) {
    const choices = [{ label: say('packs.cancel'), onPress: onBack }];
    return <Dialog name="quiz/pack-reading" title={say('packs.reading')} choices={choices} onBack={onBack} />;
  }
  const { problem, count, skipped, format, cards } = preview;
  // Other separators may yet make cards of the text.
  if (problem && count + skipped === 0 && !cards) {
    const reason = say(problem.message);
    return refusal(
      problem.line > 1 ? say('packs.refused-at', { place: placeOf(problem, format, say), reason }) : reason,
      onBack,
    );
  }
  if (step === 'full' || step === 'not-stored') return refusal(say(`packs.${step}`), toPreview);
  if (step === 'problems') return <Problems link={link} preview={preview} onBack={toPreview} />;
  const title = preview.title || say('packs.untitled');
  return (
    <PreviewPage
      link={link}
      preview={preview}
      title={title}
      busy={reading.stale || step === 'storing'}
      onSeparators={setSeparators}
      onProblems={() => step === 'preview' && setStep('problems')}
      onAdd={() => void add(preview, title)}
      onBack={() => step === 'preview' && onBack()}
    />
  );
}
