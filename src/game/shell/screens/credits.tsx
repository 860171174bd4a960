import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import markdown from '../../../../CREDITS.md?raw';
import { readCredits } from '../../../formats/credits.ts';
import { Button } from '../../ui/button.tsx';
import { Page } from '../../ui/dialog.tsx';
import { useSay } from '../../ui/services.ts';
import './credits.css';

const CREDITS = readCredits(markdown);

/** CREDITS.md, one licence to a page. Licences are binding as written, so they stay in English. */
export function Credits({ onBack }: { onBack: () => void }): JSX.Element {
  const say = useSay();
  const [place, setPlace] = useState(0);
  const keys = useRef<HTMLDivElement>(null);
  function turn(by: number): void {
    setPlace((place + by + CREDITS.length) % CREDITS.length);
    // A pad can press a key that has scrolled out of sight.
    keys.current?.closest('.panel')?.scrollTo(0, 0);
  }
  const credit = CREDITS[place];
  return (
    <Page
      name="credits"
      class="wide credits"
      title={say('credits.title', { place: place + 1, all: CREDITS.length })}
      onBack={onBack}
    >
      <div ref={keys} class="row">
        <Button onPress={() => turn(-1)}>{say('credits.earlier')}</Button>
        <Button first onPress={() => turn(1)}>
          {say('credits.later')}
        </Button>
        <Button onPress={onBack}>{say('back')}</Button>
      </div>
      <div class="credit" lang="en">
        <div role="status">
          <h2>{credit?.name}</h2>
          <p>{credit?.note}</p>
        </div>
        {credit?.text.split(/\n{2,}/).map((paragraph, i) => (
          <p key={i}>{paragraph}</p>
        ))}
      </div>
    </Page>
  );
}
