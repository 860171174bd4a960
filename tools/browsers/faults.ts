import { readFileSync, writeFileSync } from 'node:fs';
import { scriptOf } from '../driver/script.ts';

/** Runs in the page. An error in a worker that nothing handles comes here too. */
function noteFaults(): void {
  const faults: string[] = [];
  const note = (fault: unknown): void =>
    void faults.push(fault instanceof Error ? `${fault}\n${fault.stack}` : String(fault));
  Object.assign(window, { faults });
  addEventListener('error', ({ error, message }) => note(error ?? message));
  addEventListener('unhandledrejection', ({ reason }) => note(reason));
  addEventListener('securitypolicyviolation', ({ blockedURI }) => note(`The policy blocked ${blockedURI}`));
  console.error = note;
}

/**
 * Makes a copy of a page that lists in `faults` whatever it throws. Plain WebDriver can neither hear errors nor run a
 * script before the page's own.
 */
export function copyWatched(page: string, copy: string): void {
  const html = readFileSync(page, 'utf8');
  const first = html.indexOf('<script');
  if (first < 0) throw new Error(`${page} has no script.`);
  writeFileSync(copy, `${html.slice(0, first)}<script>${scriptOf(noteFaults)}</script>${html.slice(first)}`);
}
