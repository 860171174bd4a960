import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Press } from '../../../../input/actions.ts';
import { scrollPage } from '../../../ui/scrolling.ts';

/** The last control can be in full view with the page's padding still below. */
const UNSEEN_PIXELS = 16;

/**
 * For a page that may be far longer than its window. It opens at its top, and while the focused control lies
 * out of sight, a press brings it nearer, so that no line is jumped over and nothing unseen is chosen.
 */
export function useReading(step: string): {
  page: RefObject<HTMLDivElement | null>;
  readOn: (press: Press) => boolean;
} {
  const page = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => page.current?.scrollTo(0, 0), [step]);

  function readOn({ action }: Press): boolean {
    const focused = document.activeElement;
    const part = page.current;
    if (!part || !focused || !part.contains(focused)) return false;
    const [outer, inner] = [part.getBoundingClientRect(), focused.getBoundingClientRect()];
    const onward =
      (action === 'down' && inner.bottom > outer.bottom + 1) ||
      (action === 'check' && inner.top >= outer.bottom);
    if (!onward && !(action === 'up' && inner.top < outer.top - 1)) return false;
    return scrollPage(part, onward ? 1 : -1);
  }
  return { page, readOn };
}

/** A ref for the element after a page. It marks the page `data-more` while some of it lies below, since a tablet shows no scroll bar. */
export function markMore(after: HTMLElement | null): (() => void) | undefined {
  const part = after?.previousElementSibling;
  if (!part) return undefined;
  const mark = (): void =>
    void part.toggleAttribute(
      'data-more',
      part.scrollHeight - part.scrollTop - part.clientHeight > UNSEEN_PIXELS,
    );
  const sizes = new ResizeObserver(mark);
  for (const element of [part, ...part.children]) sizes.observe(element);
  part.addEventListener('scroll', mark);
  return () => sizes.disconnect();
}
