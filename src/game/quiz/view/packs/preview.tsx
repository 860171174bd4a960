import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Preview } from '../../../../formats/question-file/importer.ts';
import type { Separators } from '../../../../formats/question-file/separators.ts';
import { Button } from '../../../ui/button.tsx';
import { Page } from '../../../ui/dialog.tsx';
import { useSay } from '../../../ui/services.ts';
import { Stepper } from '../../../ui/stepper.tsx';
import type { ImportLink } from './import-link.ts';
import { Pager } from './pager.tsx';
import { Sample } from './sample.tsx';
import { useAsked } from './use-asked.ts';

const SEPARATOR_NAMES = new Map([
  ['\t', 'tab'],
  ['\n', 'line'],
  ['\n\n', 'blank'],
  [',', 'comma'],
  [';', 'semicolon'],
  [':', 'colon'],
]);

interface Props {
  link: ImportLink;
  preview: Preview;
  title: string;
  /** The text is being read again, or the pack is being stored. */
  busy: boolean;
  onSeparators: (separators: Separators) => void;
  onProblems: () => void;
  onAdd: () => void;
  onBack: () => void;
}

export function PreviewPage({ link, preview, title, busy, ...on }: Props): JSX.Element {
  const say = useSay();
  const { format, count, skipped, problemCount, cards } = preview;
  const [chosen, setChosen] = useState(0);
  const place = chosen < count ? chosen : 0;
  const sample = useAsked(() => link.ask(async (importer) => importer.question(place)), [preview, place]);
  function describe(separator: string): string {
    const name = SEPARATOR_NAMES.get(separator);
    return name ? say(`packs.separator.${name}`) : separator;
  }
  return (
    <Page
      name="quiz/pack-preview"
      class="wide packs tall"
      title={title}
      busy={busy || sample.stale}
      onBack={on.onBack}
    >
      <p class="words" role="status">
        {format && <span>{say('packs.read-as', { format: { key: `question-format.${format}` } })} </span>}
        <span>{say('packs.playable', { count })} </span>
        {skipped > 0 && <b class="pack-skipped">{say('packs.skipped', { count: skipped })}</b>}
      </p>
      <div class="pack-actions">
        <Button class="green" first={count > 0} unavailable={count === 0 || busy} onPress={on.onAdd}>
          {say('packs.add')}
        </Button>
        {problemCount > 0 && (
          <Button first={count === 0} onPress={on.onProblems}>
            {say('packs.see-problems')}
          </Button>
        )}
      </div>
      <div class="menu">
        {cards &&
          (['sides', 'cards'] as const)
            .filter((which) => cards.choices[which].length > 1)
            .map((which) => (
              <Stepper
                key={which}
                label={say(`packs.${which}`)}
                options={cards.choices[which]}
                value={cards.used[which]}
                describe={describe}
                onChange={(separator) => on.onSeparators({ ...cards.used, [which]: separator })}
              />
            ))}
        <Pager label={say('packs.question')} count={count} place={place} onChange={setChosen} />
      </div>
      {sample.value && <Sample question={sample.value} />}
    </Page>
  );
}
