import { type ComponentChildren, createContext, type JSX, type RefObject } from 'preact';
import { useContext, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { isDirection, type Listener, type Press } from '../../input/actions.ts';
import { focusFirst, moveFocus } from '../../input/focus.ts';
import { announceHeading, announceStatuses } from './announcer.ts';
import { type Hint, HintBar, menuHints } from './hint-bar.tsx';
import { scrollPastControls } from './scrolling.ts';
import { type Sound, useSay, useServices } from './services.ts';
import { useWatched } from './watched.ts';

/** True for the screens under one that has broken in on them. They keep their state and show nothing. */
export const Covered = createContext(false);

/** A focused control that takes left and right for itself listens for this, with -1 or 1 as its detail. */
export const ADJUST_EVENT = 'adjust';

export interface ScreenProps {
  /** Becomes `data-screen`. */
  name: string;
  class?: string;
  /** When this changes, it is a new screen to the player: focus starts afresh and held buttons are ignored. */
  step?: string;
  /** True while an animation plays and presses do nothing. */
  busy?: boolean;
  /** Set on a screen that is there to be read, so that mashing check through an animation does not skip it. */
  lingers?: boolean;
  hints?: Hint[];
  typing?: Listener['typing'];
  /** Gets the focus when the screen opens, in place of the default control. */
  startAt?: RefObject<HTMLElement | null> | undefined;
  /** Sees each press first, and says whether it has dealt with it. */
  onPress?: (press: Press) => boolean;
  onText?: (text: string) => void;
  onBack?: (() => void) | undefined;
  /** The button that opened the screen, which goes back as well. */
  closesOn?: Press['action'];
  children: ComponentChildren;
}

function steer(root: HTMLElement, { action }: Press, sound: Sound, { onBack, closesOn }: ScreenProps): void {
  const focused = document.activeElement;
  if (isDirection(action)) {
    const sideways = action === 'left' || action === 'right';
    const adjust = new CustomEvent(ADJUST_EVENT, { detail: action === 'left' ? -1 : 1, cancelable: true });
    if (sideways && focused?.dispatchEvent(adjust) === false) return;
    if (!sideways && scrollPastControls(root, action === 'up' ? -1 : 1)) return;
    if (moveFocus(root, action) !== focused) sound.play('focus');
  } else if (action === 'check') {
    if (focused instanceof HTMLElement && root.contains(focused)) focused.click();
    else focusFirst(root);
  } else if (action === 'flip') {
    root.querySelector<HTMLElement>('[data-action="flip"]')?.click();
  } else if ((action === 'x' || action === closesOn) && onBack) {
    sound.play('back');
    onBack();
  }
}

/** A click on the scenery must not take the focus from the menu. */
function keepFocus(event: MouseEvent): void {
  if (!(event.target as Element).closest('button, input, textarea, [tabindex]')) event.preventDefault();
}

function ShownScreen(props: ScreenProps): JSX.Element {
  const { name, step, onBack } = props;
  const { input, sound, warning, eagerHands } = useServices();
  const say = useSay();
  const notice = useWatched(warning);
  const root = useRef<HTMLElement>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const main = root.current;
    if (!main) return undefined;
    if (props.startAt?.current) props.startAt.current.focus();
    else focusFirst(main);
    eagerHands.screenOpened(performance.now());
    return input.listen({
      get typing() {
        return latest.current.typing;
      },
      onText: (text) => latest.current.onText?.(text),
      onPress(press) {
        const { busy, lingers } = latest.current;
        if (press.action === 'check' && busy) eagerHands.pressedInVain(performance.now());
        else if (press.action === 'check' && lingers && eagerHands.isStillMashing(performance.now())) return;
        if (!latest.current.onPress?.(press)) steer(main, press, sound, latest.current);
      },
    });
  }, [name, step]);

  useLayoutEffect(() => void (root.current && announceHeading(root.current)), [name, step]);
  useLayoutEffect(() => void (root.current && announceStatuses(root.current)), []);

  const hints = props.hints ?? menuHints({ several: true, back: onBack !== undefined });
  const hintBar = useMemo(() => <HintBar hints={hints} />, [JSON.stringify(hints)]);
  return (
    <main
      ref={root}
      class={`screen ${props.class ?? ''}`}
      data-screen={name}
      data-busy={props.busy || undefined}
      // A click that a button press or a screen reader makes has no count.
      onClickCapture={(event) => event.detail > 0 && eagerHands.isEcho(event) && event.stopPropagation()}
      onMouseDown={keepFocus}
    >
      <div class="screen-body">{props.children}</div>
      <p class="warning" role="status">
        {notice && say(notice)}
      </p>
      {hintBar}
    </main>
  );
}

/** One whole screen. It hears the player's actions, and moves the focus among its controls. */
export function Screen(props: ScreenProps): JSX.Element | null {
  return useContext(Covered) ? null : <ShownScreen {...props} />;
}
