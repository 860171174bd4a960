// The single file's build puts these in the place of what would fetch a file. See tools/one-file/script.ts.
import { readEmbedded } from './storage/embedded.ts';

const workerAddresses = new Map<string, string>();

const nameOf = (address: string): string => address.slice(address.lastIndexOf('/') + 1);
const textOf = (name: string): string => String(readEmbedded(`assets/${name}`));

/** The build replaces a bare `Worker` with this class, so the browser's own is named through `window`. */
export class EmbeddedWorker extends window.Worker {
  constructor({ pathname }: URL) {
    const name = nameOf(pathname);
    const address =
      workerAddresses.get(name) ??
      URL.createObjectURL(new File([textOf(name)], name, { type: 'text/javascript' }));
    workerAddresses.set(name, address);
    super(address);
  }
}

/** Adds a lazy part's style sheets, in the order that the web app would. Gives what is left to fetch: nothing. */
export function addSheets(files: string[]): string[] {
  for (const name of files.map(nameOf)) {
    if (!name.endsWith('.css') || document.getElementById(name)) continue;
    document.head.append(
      Object.assign(document.createElement('style'), { id: name, textContent: textOf(name) }),
    );
  }
  return [];
}
