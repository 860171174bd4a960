import type { Plugin } from 'vite';

/** Chrome reads this only on a script's first line. To other browsers it is a comment. */
const HINT = '//# allFunctionsCalledOnLoad\n';
/** The screens of play, and the problems that they show. */
const PLAYED = /\/src\/game\/((quest|quiz)\/view\/(screens|specials)|ui\/problem)\//;

/**
 * Has the screens of play compiled in the background as they load. Otherwise each function is compiled at its
 * first call, which holds up the first press of each kind.
 */
export function compileEagerly(): Plugin {
  return {
    name: 'compile-eagerly',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === 'chunk' && !file.isEntry && file.moduleIds.some((id) => PLAYED.test(id)))
            file.code = HINT + file.code;
        }
      },
    },
  };
}
