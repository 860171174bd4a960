import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { LanguageKey } from '../../../ui/language-key.tsx';
import { Screen } from '../../../ui/screen.tsx';
import { useSay } from '../../../ui/services.ts';
import { Speller } from '../../../ui/speller.tsx';
import { Bubble } from '../parts/robot-says.tsx';
import { Field, typingIn, useSpelling } from './field.tsx';

interface Props {
  /** The screen's. */
  name: string;
  title: string;
  label: string;
  capitals: 'characters' | 'words';
  /** What a pad picks from. */
  letters: string;
  value: string;
  note: string;
  /** Whether the note says that something is amiss. */
  amiss: boolean;
  onEdit: (value: string) => void;
  onAdd: (letter: string) => void;
  onSend: () => void;
  onBack: () => void;
  /** More buttons. */
  children?: ComponentChildren;
}

/** Asks for a few letters on the way into a party. The field is near the top, clear of a phone's keyboard. */
export function Question(props: Props): JSX.Element {
  const { name, title, label, value, note, amiss, onEdit, onSend, onBack, children } = props;
  const say = useSay();
  const field = useRef<HTMLInputElement>(null);
  if (useSpelling())
    return (
      <Speller {...props} class="phone-spelling" onFinish={onSend}>
        {children}
      </Speller>
    );
  return (
    <Screen name={name} class="phone phone-question" onBack={onBack} {...typingIn(field, onSend)}>
      <div class="phone-column">
        <h1 class="party-heading">{title}</h1>
        <Field
          field={field}
          label={label}
          action={say('party.phone.join')}
          capitals={props.capitals}
          value={value}
          onEdit={onEdit}
          onSend={onSend}
        />
        <Bubble mood={amiss ? 'puzzled' : 'idle'}>{note}</Bubble>
        <div class="party-row">
          {children}
          <LanguageKey />
        </div>
      </div>
    </Screen>
  );
}
