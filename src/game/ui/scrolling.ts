/** The share of a scrolling part that one press moves it by. */
const PAGE_SHARE = 0.6;

function scrolls(element: Element): boolean {
  return element.scrollHeight > element.clientHeight + 1 && getComputedStyle(element).overflowY === 'auto';
}

/** Moves a part one press up (-1) or down (1), and says whether it moved. */
export function scrollPage(part: Element, by: number): boolean {
  const before = part.scrollTop;
  part.scrollTop += by * part.clientHeight * PAGE_SHARE;
  return part.scrollTop !== before;
}

/**
 * Scrolls to words that lie past the last control, which the focus would never bring into view. `by` is -1
 * for up and 1 for down. Says whether there was anything to scroll to.
 */
export function scrollPastControls(root: HTMLElement, by: number): boolean {
  const focused = document.activeElement;
  if (!focused || !root.contains(focused)) return false;
  const from = focused.getBoundingClientRect();
  const controlAhead = [...root.querySelectorAll<HTMLElement>('button, input, [tabindex]')].some(
    (control) => {
      const { top, bottom, height } = control.getBoundingClientRect();
      const isForPad = control.tabIndex >= 0 && !control.hasAttribute('data-tab-only');
      return isForPad && height > 0 && (by < 0 ? bottom <= from.top : top >= from.bottom);
    },
  );
  if (controlAhead) return false;

  return [...root.querySelectorAll('*')].filter(scrolls).some((part) => scrollPage(part, by));
}
