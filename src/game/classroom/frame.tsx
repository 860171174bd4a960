import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { isDirection } from '../../input/actions.ts';
import { focusFirst, moveFocus } from '../../input/focus.ts';
import { useNextLanguage } from '../ui/language-key.tsx';
import { useSay, useServices } from '../ui/services.ts';
import { useWatched } from '../ui/watched.ts';
import { linkTo } from './places.ts';
import { Notice } from './widgets/index.ts';

/** Leaves the teacher's pages for the game. */
export const Exit = createContext<() => void>(() => undefined);

/** Who has opened a shelf of real classes, and how she shuts it. */
export interface Keyholder {
  who: string;
  shut: string;
  onShut: () => void;
}

interface Props {
  /** Follows `class/` in `data-screen`. */
  name: string;
  title: string;
  /** When this changes it is a new page to the reader, as it is when the name does. */
  step?: string | null;
  /** The way back, below the teacher's home. */
  up?: { label: string; link: string } | undefined;
  keyholder?: Keyholder | undefined;
  /** Stands beside the title. */
  aside?: ComponentChildren;
  children?: ComponentChildren;
}

/** One of the teacher's pages. Keys and the mouse are the browser's; a pad can follow links, and leave. */
export function Frame({ name, title, step, up, keyholder, aside, children }: Props): JSX.Element {
  const { input, warning } = useServices();
  const say = useSay();
  const exit = useContext(Exit);
  const language = useNextLanguage();
  const trouble = useWatched(warning);
  const root = useRef<HTMLElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const isPrivate = keyholder !== undefined;

  useLayoutEffect(() => {
    const usual = root.current?.querySelector<HTMLElement>('[data-default]');
    (usual ?? heading.current)?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [name, step]);

  useLayoutEffect(
    () =>
      input.listen({
        typing: 'page',
        onPress({ action, device }) {
          const focused = document.activeElement;
          if (isDirection(action)) moveFocus(document.body, action);
          else if (action === 'check' && focused instanceof HTMLElement && focused.tabIndex >= 0)
            focused.click();
          else if (action === 'check' && root.current) focusFirst(root.current);
          // A stray Escape must not sign a teacher out.
          else if (action === 'x' && !(isPrivate && device === 'keyboard')) exit();
        },
      }),
    [isPrivate],
  );

  return (
    <>
      <header class="class-bar no-print">
        <span class="class-logo" />
        <nav aria-label={say('class.trail')}>
          <a href={linkTo()}>{say('class.home.title')}</a>
          {up && <a href={up.link}>{up.label}</a>}
        </nav>
        {keyholder && <span class="class-who">{keyholder.who}</span>}
        {keyholder && <button onClick={keyholder.onShut}>{keyholder.shut}</button>}
        <button onClick={language.choose}>{language.name}</button>
        <button onClick={exit}>{say('class.exit')}</button>
      </header>
      <main ref={root} class="class-page" data-screen={`class/${name}`}>
        <div class="class-row">
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {aside}
        </div>
        {trouble && <Notice kind="bad">{say(trouble)}</Notice>}
        {children}
      </main>
    </>
  );
}
