import type { ComponentChildren, JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { termOf } from '../../maths/glossary/terms.ts';
import { spokenText } from '../../maths/spoken.ts';
import { Button } from '../button.tsx';
import { Page } from '../dialog.tsx';
import { FigureView } from '../figure.tsx';
import { Covered } from '../screen.tsx';
import { useSay, useServices } from '../services.ts';
import { FlipKey } from './flip.tsx';
import { ReadAloud } from './read-aloud.tsx';
import { OpenTerm, useRich } from './rich.tsx';

function TermPage({ id, onBack }: { id: string; onBack: () => void }): JSX.Element {
  const say = useSay();
  const { text } = useServices();
  const rich = useRich();
  const { name, meaning, picture } = termOf(id);
  return (
    <Page name="glossary" class="glossary" title={say(name)} onBack={onBack}>
      <div class="card">
        <FigureView figure={picture} />
        <p>{rich(meaning)}</p>
      </div>
      <div class="lesson-keys">
        <ReadAloud sentences={[name, meaning].map((message) => spokenText(message, text))} />
        <FlipKey />
        <Button first effect="back" onPress={onBack}>
          {say('back')}
        </Button>
      </div>
    </Page>
  );
}

/** Lets the maths words on a screen open their meanings. `moment` changing shuts the one that is open. */
export function Glossary({ moment, children }: { moment: number; children: ComponentChildren }): JSX.Element {
  const covered = useContext(Covered);
  const [opened, setOpened] = useState<{ id: string; moment: number } | null>(null);
  const id = opened?.moment === moment ? opened.id : null;
  return (
    <OpenTerm.Provider value={(term) => setOpened({ id: term, moment })}>
      <Covered.Provider value={covered || id !== null}>{children}</Covered.Provider>
      {id !== null && <TermPage id={id} onBack={() => setOpened(null)} />}
    </OpenTerm.Provider>
  );
}
