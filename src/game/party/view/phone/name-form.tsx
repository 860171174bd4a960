import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { createRandom, shuffled } from '../../../../engine/core/random.ts';
import { MOST_NAME_LENGTH } from '../../../../formats/party/messages.ts';
import { Button } from '../../../ui/button.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import { alphabetOf, nameWith } from '../../../ui/speller.tsx';
import { useWatched } from '../../../ui/watched.ts';
import { spareNamesOf } from '../terms.ts';
import { useSpelling } from './field.tsx';
import type { Guest } from './guest.ts';
import { Question } from './question.tsx';
import { OUTAGES } from './trouble.tsx';

export function NameForm({ guest, onBack }: { guest: Guest; onBack: () => void }): JSX.Element {
  const { sound, language } = useServices();
  const say = useSay();
  const spelling = useSpelling();
  const outage = OUTAGES[useWatched(guest.status)];
  const refused = useWatched(guest.refused);
  const asking = useWatched(guest.asking) !== null;
  const [name, setName] = useState('');
  const [problem, setProblem] = useState<string | null>(null);
  const [offer, setOffer] = useState<string | null>(null);
  const spares = useMemo(() => shuffled(createRandom(Date.now()), spareNamesOf(say)), [language]);
  const sparesShown = useRef(0);

  useLayoutEffect(() => {
    if (refused?.why !== 'name-taken' && refused?.why !== 'name-unfit') return;
    sound.play('refuse');
    setProblem(`party.phone.${refused.why}`);
    setOffer(refused.offer);
    // An unkind word is not left on show.
    if (refused.why === 'name-unfit') setName('');
  }, [refused]);

  function edit(next: string): void {
    setName(next);
    setProblem([...next.trim()].length > MOST_NAME_LENGTH ? 'name.too-long' : null);
  }
  const add = (letter: string): void => edit(nameWith(name, letter));
  function makeUp(): void {
    setOffer(null);
    edit(spares[sparesShown.current++ % spares.length] ?? '');
  }
  function join(wanted: string): void {
    if (asking) return;
    const flaw =
      wanted === '' ? 'name.empty' : [...wanted].length > MOST_NAME_LENGTH ? 'name.too-long' : null;
    sound.play(flaw ? 'refuse' : 'select');
    setProblem(flaw);
    if (!flaw) guest.join(wanted);
  }

  const note = outage ?? (asking ? 'party.phone.name.joining' : (problem ?? 'party.phone.name.ask'));
  return (
    <Question
      name="party/phone/name"
      title={say('party.phone.name.title')}
      label={say('name.field')}
      capitals="words"
      letters={alphabetOf(say)}
      value={name}
      note={say(note, { most: MOST_NAME_LENGTH })}
      amiss={problem !== null}
      onEdit={edit}
      onAdd={add}
      onSend={() => join(name.trim())}
      onBack={onBack}
    >
      {spelling && (
        <Button effect="digit" onPress={() => add(' ')}>
          {say('name.space')}
        </Button>
      )}
      {offer !== null && (
        <Button class="green" effect={null} onPress={() => join(offer)}>
          {say('party.phone.name.offer', { name: offer })}
        </Button>
      )}
      <Button class="blue" onPress={makeUp}>
        {say('party.phone.name.make-up')}
      </Button>
    </Question>
  );
}
