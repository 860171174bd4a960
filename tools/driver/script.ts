/** tsx wraps inner functions in calls to this, which must then exist wherever their source is run. */
export const NAME_HELPER = 'globalThis.__name = (named) => named;';

/** The source of a call, to be run in a page or a worker. `work` must use nothing from around it. */
export function scriptOf(work: () => void): string {
  return `${NAME_HELPER}(${work.toString()})();`;
}
