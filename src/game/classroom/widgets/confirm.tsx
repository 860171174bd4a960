import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useSay } from '../../ui/services.ts';
import { Button } from './controls.tsx';

interface Props {
  /** The words on the button that asks. */
  action: string;
  /** What a screen reader calls that button. */
  label?: string;
  /** Says what will be lost. */
  question: string;
  /** The words on the button that does it. */
  yes: string;
  small?: boolean;
  onConfirm: () => void;
}

/** A button for what cannot be undone. It asks first, in place, with the focus on Cancel. */
export function Confirm({ action, label, question, yes, small = false, onConfirm }: Props): JSX.Element {
  const say = useSay();
  const root = useRef<HTMLDivElement>(null);
  const [asking, setAsking] = useState<boolean | null>(null);
  useLayoutEffect(() => {
    if (asking !== null) root.current?.querySelector('button')?.focus();
  }, [asking]);

  function confirm(): void {
    setAsking(false);
    onConfirm();
  }

  return (
    <div ref={root} class={`no-print ${asking ? 'is-asking' : ''}`}>
      {asking ? (
        <div class="class-notice is-bad" role="alertdialog" aria-label={question}>
          <p>{question}</p>
          <div class="class-row">
            <Button onPress={() => setAsking(false)}>{say('class.cancel')}</Button>
            <Button kind="danger" onPress={confirm}>
              {yes}
            </Button>
          </div>
        </div>
      ) : (
        <Button kind="danger" small={small} label={label} onPress={() => setAsking(true)}>
          {action}
        </Button>
      )}
    </div>
  );
}
