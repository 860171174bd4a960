import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button } from './button.tsx';
import { Page } from './dialog.tsx';
import { Glyph } from './glyph.tsx';
import { erasesWithBack } from './hint-bar.tsx';
import { useSay, useServices, type Say } from './services.ts';
import './styles/speller.css';
import { useWatched } from './watched.ts';

interface Props {
  /** The screen's. */
  name: string;
  class?: string;
  title: string;
  /** What a screen reader calls the field. */
  label: string;
  letters: string;
  value: string;
  /** Said under the field. */
  note: string | null;
  onEdit: (value: string) => void;
  onAdd: (letter: string) => void;
  onFinish: () => void;
  onBack: () => void;
  /** More buttons, beside Done. */
  children: ComponentChildren;
}

export function alphabetOf(say: Say): string {
  return say('name.letters').replace(/\P{Lu}/gu, '');
}

/** A name with one more letter, which stays a capital only where it begins a word. */
export function nameWith(name: string, letter: string): string {
  return name + (/(^|\s)$/.test(name) ? letter : letter.toLowerCase());
}

/** A screen on which a few letters are typed, or picked one by one with any device. */
export function Speller(props: Props): JSX.Element {
  const { value, onEdit, onFinish } = props;
  const say = useSay();
  const { mode, device } = useWatched(useServices().hands);
  const field = useRef<HTMLInputElement>(null);
  const [inField, setInField] = useState(false);
  const erase = (): void => onEdit([...value].slice(0, -1).join(''));
  const backErases = erasesWithBack(device) && value !== '';

  return (
    <Page
      name={props.name}
      class={`wide ${props.class ?? ''}`}
      title={props.title}
      hints={[
        { action: 'move', label: 'hint.move' },
        { action: 'check', label: inField ? 'done' : 'hint.press' },
        { action: 'x', label: backErases ? 'hint.erase' : 'hint.back' },
      ]}
      typing={inField ? 'text' : undefined}
      onBack={props.onBack}
      onPress={({ action }) => {
        if (action === 'delete' || (action === 'x' && backErases)) erase();
        else if (action === 'circle' || (action === 'check' && document.activeElement === field.current))
          onFinish();
        else return false;
        return true;
      }}
    >
      <input
        ref={field}
        class="slot name-field"
        aria-label={props.label}
        autocomplete="off"
        spellcheck={false}
        value={value}
        data-default={mode === 'pc' || undefined}
        onInput={(event) => onEdit(event.currentTarget.value)}
        onFocus={() => setInField(true)}
        onBlur={() => setInField(false)}
      />
      <p class="words" role="status">
        {props.note}
      </p>
      <div class="letters">
        {[...props.letters].map((letter, i) => (
          <Button key={i} first={i === 0} effect="digit" onPress={() => props.onAdd(letter)}>
            {letter}
          </Button>
        ))}
        <Button class="red" label={say('pad.erase')} effect="erase" onPress={erase}>
          <Glyph name="erase" />
        </Button>
      </div>
      <div class="row">
        {props.children}
        <Button class="green" onPress={onFinish}>
          {say('done')}
        </Button>
      </div>
    </Page>
  );
}
