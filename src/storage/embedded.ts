/**
 * The single file (tools/one-file/) is the built app with every other file inside its page. Each is JSON in an
 * element that the browser does not run, so it costs nothing until it is asked for.
 */
export const EMBEDDED = 'data-file';

/** True in the single file, which has no address to share and no server to reach. */
export function isOneFile(): boolean {
  return document.querySelector(`script[${EMBEDDED}]`) !== null;
}

/** A pack's data, or the text of a worker or a style sheet, by its path in dist/. */
export function readEmbedded(file: string): unknown {
  const text = document.querySelector(`script[${EMBEDDED}="${file}"]`)?.textContent;
  if (!text) throw new Error(`This page does not hold ${file}.`);
  return JSON.parse(text);
}
