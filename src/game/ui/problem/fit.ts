import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useServices } from '../services.ts';
import { useWatched } from '../watched.ts';

/** From the roomiest. The style sheet says what each one gives up. */
const SQUEEZES = ['small', 'alone', 'least', 'tight', 'beside', 'bare', 'brief', 'stacked'];

/**
 * Adds words to an element's `data-squeeze` until nothing within it scrolls. No squeeze takes text below
 * the player's size, so at the last it may still scroll. It is done again when `contents` changes.
 * An element that is made with an empty `data-squeeze` has its styles worked out once, and not twice.
 */
export function useFit<T extends HTMLElement>(contents: unknown[]): RefObject<T | null> {
  const { picture, hands, text } = useServices();
  const ref = useRef<T>(null);
  useLayoutEffect(() => {
    function fit(): void {
      const element = ref.current;
      const body = element?.querySelector('.fitted');
      if (!element || !body) return;
      for (let count = 0; count <= SQUEEZES.length; count++) {
        element.dataset.squeeze = SQUEEZES.slice(0, count).join(' ');
        if (body.scrollHeight <= body.clientHeight && body.scrollWidth <= body.clientWidth) return;
      }
    }
    fit();
    if (document.fonts.status === 'loading') void document.fonts.ready.then(fit);
  }, [useWatched(picture), useWatched(hands), text, ...contents]);
  return ref;
}
