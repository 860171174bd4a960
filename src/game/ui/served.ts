/** Our server adds this to the page, so that no other host is asked for an API that it lacks. */
const SERVER_MARK = 'meta[name="fortune-hunter-server"]';

export function isFromOurServer(): boolean {
  return document.querySelector(SERVER_MARK) !== null;
}
