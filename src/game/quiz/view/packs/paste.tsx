import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '../../../ui/button.tsx';
import { Page } from '../../../ui/dialog.tsx';
import { useSay } from '../../../ui/services.ts';

interface Props {
  /** What was pasted last, so that going back from its preview loses nothing. */
  text: string;
  onPreview: (text: string) => void;
  onBack: () => void;
}

export function Paste({ text, onPreview, onBack }: Props): JSX.Element {
  const say = useSay();
  const field = useRef<HTMLTextAreaElement>(null);
  function breakLine(): boolean {
    field.current?.setRangeText('\n', field.current.selectionStart, field.current.selectionEnd, 'end');
    return true;
  }
  return (
    <Page
      name="quiz/pack-paste"
      class="wide packs"
      title={say('packs.paste-title')}
      typing="text"
      startAt={field}
      onPress={({ submit }) => submit === true && breakLine()}
      onBack={onBack}
    >
      <p class="words">{say('packs.paste-help')}</p>
      <textarea ref={field} class="card" rows={6} aria-label={say('packs.paste-field')} defaultValue={text} />
      <div class="menu">
        <Button class="green" onPress={() => onPreview(field.current?.value ?? '')}>
          {say('packs.paste-read')}
        </Button>
      </div>
    </Page>
  );
}
