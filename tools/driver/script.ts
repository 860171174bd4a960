import type { Page } from '@playwright/test';
import type { Language } from '../../src/text/languages.ts';

/** A page in any browser, in which a function can be run. */
export type Scriptable = Pick<Page, 'evaluate'>;

/** As much of a tab as it takes to store something and load the app again. */
export interface Visiting {
  page: Scriptable;
  language: Language;
  visit(hash?: string): Promise<void>;
}

/** tsx wraps inner functions in calls to this, which must then exist wherever their source is run. */
export const NAME_HELPER = 'globalThis.__name = (named) => named;';

/** The source of a call, to be run in a page or a worker. `work` must use nothing from around it. */
export function scriptOf(work: () => void): string {
  return `${NAME_HELPER}(${work.toString()})();`;
}
