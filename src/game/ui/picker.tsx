import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { addHandlers } from '../../input/events.ts';
import { useSay, useServices } from './services.ts';

export const JSON_FILES = '.json,application/json';

interface Picker {
  open: () => void;
  /** Goes anywhere on the screen. */
  field: JSX.Element;
}

/** Takes a file from the browser's chooser, or one that is dropped anywhere on the page. */
export function usePicker(onFile: (file: File) => void, accept?: string): Picker {
  const say = useSay();
  const { input } = useServices();
  const chooser = useRef<HTMLInputElement>(null);
  const [askedByPad, setAskedByPad] = useState(false);
  useLayoutEffect(() =>
    addHandlers(window, {
      dragover: (event) => event.preventDefault(),
      drop(event) {
        event.preventDefault();
        const file = event.dataTransfer?.files[0];
        if (file) onFile(file);
      },
    }),
  );
  function open(): void {
    if (!chooser.current) return;
    // An author opens the same file again after mending it, which would not count as a change.
    chooser.current.value = '';
    chooser.current.click();
    // Some browsers open their file chooser only for a tap or a key, and give no sign of refusing.
    setAskedByPad(input.device() === 'pad');
  }
  const field = (
    <>
      {askedByPad && (
        <p class="words" role="status">
          {say('players.needs-a-tap')}
        </p>
      )}
      <input
        ref={chooser}
        type="file"
        accept={accept}
        hidden
        onChange={({ currentTarget }) => currentTarget.files?.[0] && onFile(currentTarget.files[0])}
      />
    </>
  );
  return { open, field };
}
