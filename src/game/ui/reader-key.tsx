import type { JSX } from 'preact';

/** A button for what is otherwise done by pointing or steering. It shows only once Tab has reached it. */
export function ReaderKey({ label, onPress }: { label: string; onPress: () => void }): JSX.Element {
  return (
    <button type="button" class="for-reader" data-tab-only onClick={onPress}>
      {label}
    </button>
  );
}
