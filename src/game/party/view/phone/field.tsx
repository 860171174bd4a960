import type { JSX, RefObject } from 'preact';
import { Button } from '../../../ui/button.tsx';
import { erasesWithBack } from '../../../ui/hint-bar.tsx';
import type { ScreenProps } from '../../../ui/screen.tsx';
import { useServices } from '../../../ui/services.ts';
import { useWatched } from '../../../ui/watched.ts';

/** Whether the device in hand has no keyboard, so that letters must be picked. */
export function useSpelling(): boolean {
  return erasesWithBack(useWatched(useServices().hands).device);
}

/** What a screen with a field needs, so that keys type and Enter sends. */
export function typingIn(
  field: RefObject<HTMLInputElement | null>,
  onSend: () => void,
): Pick<ScreenProps, 'typing' | 'startAt' | 'onPress'> {
  return {
    typing: 'text',
    startAt: field,
    onPress({ action, submit }) {
      // A pad's first press only brings up the letters.
      if (action !== 'check' || !submit || document.activeElement !== field.current) return false;
      onSend();
      return true;
    },
  };
}

interface Props {
  field: RefObject<HTMLInputElement | null>;
  label: string;
  /** On the button. */
  action: string;
  capitals: 'characters' | 'words' | 'none';
  value: string;
  locked?: boolean;
  /** The text must be kept just as it is given, or an input method loses the word that it is building. */
  onEdit: (value: string) => void;
  onSend: () => void;
}

/** One line of text from the device's own keyboard, and the button that sends it. */
export function Field(props: Props): JSX.Element {
  const { field, label, locked = false, onSend } = props;
  return (
    <form
      class="phone-field"
      // Android's Enter key comes this way while a word is being composed.
      onSubmit={(event) => {
        event.preventDefault();
        onSend();
      }}
      // The button must not take the focus, or the keyboard would fold away after every guess.
      onMouseDown={(event) => event.target !== field.current && event.preventDefault()}
    >
      <input
        ref={field}
        class="card"
        aria-label={label}
        placeholder={label}
        autocomplete="off"
        autocorrect="off"
        autocapitalize={props.capitals}
        spellcheck={false}
        enterkeyhint="send"
        dir="auto"
        disabled={locked}
        value={props.value}
        onInput={(event) => props.onEdit(event.currentTarget.value)}
      />
      <Button class="green" effect={null} unavailable={locked} onPress={onSend}>
        {props.action}
      </Button>
    </form>
  );
}
