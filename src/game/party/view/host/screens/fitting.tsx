import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** The room that a picture's name is expected to take, in lines. */
const LABEL_LINES = 2;
const LEAST_SIDE_LINES = 2;
const MOST_TRIES = 6;
/** The widths at which a name is tried, as shares of its own. Its letters keep their height. */
const NAME_WIDTHS = [1, 0.9, 0.8, 0.75];

/** Calls `fit` whenever the element's size or `contents` changes, and when the font has come. */
export function useFitting<T extends HTMLElement>(
  fit: (element: T) => void,
  contents: string,
): RefObject<T | null> {
  const ref = useRef<T>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const refit = (): void => fit(element);
    const observer = new ResizeObserver(refit);
    observer.observe(element);
    void document.fonts.ready.then(refit);
    refit();
    return () => observer.disconnect();
  }, [contents]);
  return ref;
}

/** How many columns give `count` squares, each with a label under it, the most room. */
function columnsFor(count: number, width: number, height: number, label: number): number {
  const sideWith = (columns: number): number =>
    Math.min(width / columns, height / Math.ceil(count / columns) - label);
  let best = 1;
  for (let columns = 2; columns <= count; columns++) if (sideWith(columns) > sideWith(best)) best = columns;
  return best;
}

/** Narrows a name until each of its words fits on a line. Only a word that never does is broken. */
function fitName(name: HTMLElement): void {
  name.style.overflowWrap = 'normal';
  for (const width of NAME_WIDTHS) {
    name.style.setProperty('--narrow', String(width));
    if (name.scrollWidth <= name.clientWidth) return;
  }
  name.removeAttribute('style');
}

function fitSquares(wall: HTMLElement): void {
  const items = [...wall.children] as HTMLElement[];
  const { offsetWidth: width, offsetHeight: height } = wall;
  const line = parseFloat(getComputedStyle(wall).fontSize);
  const columns = columnsFor(items.length, width, height, LABEL_LINES * line);
  const rowHeight = Math.floor(height / Math.ceil(items.length / columns));
  wall.style.setProperty('--columns', String(columns));
  wall.style.setProperty('--column', `${Math.floor(width / columns)}px`);
  // A label may wrap as its picture shrinks, so the height is measured again each time.
  let side = Math.min(width / columns, rowHeight);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    wall.style.setProperty('--side', `${Math.floor(Math.max(side, LEAST_SIDE_LINES * line))}px`);
    wall.querySelectorAll<HTMLElement>('.host-name > bdi').forEach(fitName);
    const over = Math.max(...items.map((item) => item.offsetHeight)) - rowHeight;
    if (over <= 0) return;
    side -= over;
  }
}

interface Props {
  /** Changes whenever the items or their labels do. */
  contents: string;
  /** List items, each with a `host-square` in it. */
  children: ComponentChildren;
}

/** Square pictures, as large as the room allows, whatever its shape and their number. */
export function Wall({ contents, children }: Props): JSX.Element {
  return (
    <div class="host-wall">
      <ul ref={useFitting<HTMLUListElement>(fitSquares, contents)}>{children}</ul>
    </div>
  );
}
