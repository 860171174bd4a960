import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Look } from '../../../formats/look.ts';
import { useHousehold, useShell } from '../shell.ts';
import { LookPicker } from './look-picker.tsx';
import { NamePicker } from './name-picker.tsx';

export function NewPlayer({ onAdded, onBack }: { onAdded?: () => void; onBack: () => void }): JSX.Element {
  const { profile } = useShell();
  const { players } = useHousehold();
  const [name, setName] = useState<string | null>(null);
  const adding = useRef(false);
  if (name === null)
    return <NamePicker taken={players.map((player) => player.name)} onPick={setName} onBack={onBack} />;

  const add = (look: Look): void => {
    // A second press while the first is being stored must not make a twin.
    if (adding.current) return;
    adding.current = true;
    void profile.add({ name, look }).then(onAdded);
  };
  return <LookPicker name={name} onPick={add} onBack={() => setName(null)} />;
}
