import type { JSX } from 'preact';
import type { Key } from '../../formats/controls.ts';
import { hasKeys, type Device } from '../../input/actions.ts';
import { ActionButton } from './action-button.tsx';
import { Glyph, Icon } from './glyph.tsx';
import { useSay, useServices } from './services.ts';
import { useWatched } from './watched.ts';

export type HintAction = 'move' | 'digits' | 'delete' | 'check' | 'x' | 'square' | 'circle' | 'pause';

export interface Hint {
  action: HintAction;
  /** A message key. */
  label: string;
}

/** A finger needs no telling about these: it taps the thing itself. */
const UNTOUCHED: readonly HintAction[] = ['move', 'digits', 'check', 'delete'];

/** A touch screen has no face buttons to picture, so its buttons show what they do. By label. */
const TOUCH_SIGNS: Record<string, () => JSX.Element> = {
  'hint.back': () => <Glyph name="previous" />,
  'hint.pause': () => <Glyph name="pause" />,
  'hint.map': () => <Icon name="map" />,
  'hint.shop': () => <Icon name="coin" />,
  'hint.hint': () => <Icon name="bulb" />,
  'hint.steps': () => <Icon name="bulb" />,
};

/** The hints of a screen of choices. */
export function menuHints({ several, back }: { several: boolean; back: boolean }): Hint[] {
  return [
    ...(several ? [{ action: 'move', label: 'hint.move' } as const] : []),
    { action: 'check', label: 'hint.choose' },
    ...(back ? [{ action: 'x', label: 'hint.back' } as const] : []),
  ];
}

/** Whether this device has no way to erase but its back button. */
export function erasesWithBack(device: Device): boolean {
  return !hasKeys(device) && device !== 'touch';
}

/** Names a key in the player's language where the catalogue has a word for it. */
export function useKeyName(): (key: Required<Key>) => string {
  const { text } = useServices();
  const say = useSay();
  return ({ code, label }) => (text.has(`key.${code}`) ? say(`key.${code}`) : label);
}

/** The button for an action, as it looks on the device in hand. */
export function Cue({ action }: { action: HintAction }): JSX.Element | null {
  const { input, hands } = useServices();
  const { device } = useWatched(hands);
  const say = useSay();
  const keyName = useKeyName();
  if (action === 'move') return <Glyph name="move" />;
  if (action === 'digits') return <kbd>{say('key.digits')}</kbd>;
  if (action === 'delete') return <Glyph name="erase" />;
  if (!hasKeys(device)) return <Glyph name={action} class="face" />;
  const [key] = input.keysFor(action);
  return key ? <kbd>{keyName(key)}</kbd> : null;
}

/** Says what each button does here. Its entries are the touch screen's buttons too. */
export function HintBar({ hints }: { hints: Hint[] }): JSX.Element {
  const { device } = useWatched(useServices().hands);
  const say = useSay();
  const shown = hints.filter(({ action }) => device !== 'touch' || !UNTOUCHED.includes(action));
  return (
    <div class="hint-bar">
      {shown.map(({ action, label }) => {
        const face = (
          <>
            <span aria-hidden="true">
              {device === 'touch' ? TOUCH_SIGNS[label]?.() : <Cue action={action} />}
            </span>
            {say(label)}
          </>
        );
        return action === 'move' || action === 'digits' ? (
          <span key={action} class="hint">
            {face}
          </span>
        ) : (
          <ActionButton
            key={action}
            action={action}
            pointerOnly={action === 'check'}
            class={device === 'touch' ? 'hint key' : 'hint'}
          >
            {face}
          </ActionButton>
        );
      })}
    </div>
  );
}
