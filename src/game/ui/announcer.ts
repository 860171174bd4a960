import { useLayoutEffect } from 'preact/hooks';

const LOG_ID = 'announcer';
/** Enough to read the last blow or step again. */
const KEPT_LINES = 6;

type Line = string | false | null | undefined;

/** A screen reader may pass over a live region that arrives with its words in it, so this one outlives every screen. */
function log(): HTMLElement {
  const standing = document.getElementById(LOG_ID);
  if (standing) return standing;
  const made = Object.assign(document.createElement('div'), { id: LOG_ID, className: 'for-reader' });
  made.setAttribute('role', 'log');
  return document.body.appendChild(made);
}

/** Has a screen reader say these lines, once it has finished what it is saying. Nothing is drawn. */
export function announce(...lines: Line[]): void {
  const region = log();
  for (const line of lines) {
    if (line) region.append(Object.assign(document.createElement('p'), { textContent: line }));
  }
  while (region.childElementCount > Math.max(KEPT_LINES, lines.length)) region.firstElementChild?.remove();
}

/** Announces the lines at first, and again whenever `about` changes. */
export function useAnnouncement(about: unknown, lines: () => Line[]): void {
  useLayoutEffect(() => announce(...lines()), [about]);
}

/** Says a screen's visible heading, unless the screen before had the same one. */
export function announceHeading(screen: Element): void {
  const { dataset } = log();
  // Most waits are over before their heading could be said.
  if (screen.matches('.waiting')) return;
  const heading = screen.querySelector('h1:not(.for-reader)')?.textContent ?? '';
  if (heading !== dataset.heading) announce(heading);
  dataset.heading = heading;
}

/** Says what a new screen's own live regions begin with. They tell of later changes by themselves. */
export function announceStatuses(screen: Element): void {
  announce(
    ...[...screen.querySelectorAll('.screen-body [role=status]')].map(({ textContent }) => textContent),
  );
}
