import type { RefObject } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Press } from '../../../../input/actions.ts';
import { erasesWithBack } from '../../../ui/hint-bar.tsx';
import { useServices } from '../../../ui/services.ts';
import type { Session } from '../session.ts';

/** As much as the answer slot shows. The largest answer here has three digits. */
const LONGEST_ENTRY = 4;

export interface Answering {
  typed: string;
  field: RefObject<HTMLInputElement | null>;
  set(typed: string): void;
  add(text: string): void;
  erase(): void;
  submit(): void;
  onText(text: string): void;
  onPress(press: Press): boolean;
}

/** The entry of one answer, by pad, keys or finger. It starts empty whenever `problemKey` changes. */
export function useAnswering(session: Session, problemKey: number): Answering {
  const { sound, input } = useServices();
  const field = useRef<HTMLInputElement>(null);
  // Keys can come faster than the page is drawn, so the entry is not left to wait for a render.
  const entry = useRef({ problemKey, typed: '' });
  const [, redraw] = useState('');
  if (entry.current.problemKey !== problemKey) entry.current = { problemKey, typed: '' };

  function set(typed: string): void {
    const fits = typed.length <= LONGEST_ENTRY;
    sound.play(!fits ? 'refuse' : typed.length < entry.current.typed.length ? 'erase' : 'digit');
    if (fits) entry.current.typed = typed;
    redraw(`${problemKey} ${typed}`);
  }
  const add = (text: string): void => set(entry.current.typed + text);
  const erase = (): void => set(entry.current.typed.slice(0, -1));
  const submit = (): void => session.send({ type: 'answer', typed: entry.current.typed });

  function onText(text: string): void {
    if (text !== ' ' || entry.current.typed !== '') add(text);
    if (input.mode() === 'pc') field.current?.focus();
  }

  function onPress({ action, device }: Press): boolean {
    const onAKey = document.activeElement?.closest('.number-pad');
    if (action === 'circle' || (action === 'check' && !onAKey)) submit();
    else if (action === 'square') session.send({ type: 'hint' });
    else if (action === 'delete' || (action === 'x' && erasesWithBack(device) && entry.current.typed !== ''))
      erase();
    else if (action === 'x') session.send({ type: 'back' });
    else return false;
    return true;
  }

  return { typed: entry.current.typed, field, set, add, erase, submit, onText, onPress };
}
