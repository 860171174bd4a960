import { isOneFile } from '../../storage/embedded.ts';

/** Our server adds this to the page, so that no other host is asked for an API that it lacks. */
const SERVER_MARK = 'meta[name="fortune-hunter-server"]';

export function isFromOurServer(): boolean {
  return document.querySelector(SERVER_MARK) !== null;
}

/** What a link to this app begins with. In the single file it is empty, since a path on one computer leads nowhere. */
export function homeAddress(): string {
  return isOneFile() ? '' : location.origin + location.pathname;
}
