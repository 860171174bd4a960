import type { Plugin } from 'vite';

/** The game is the page, its workers and its service worker. */
export type Product = 'game' | 'command';

/** The folder of each package that a build in this process has bundled, and what it went into. */
export const bundled = new Map<string, Set<Product>>();

/** Code that is not in its maker's folder: the bundlers' helpers, and one package's copy of another. */
const MAKERS = {
  '\0vite/': 'vite',
  '\0rolldown/': 'rolldown',
  '\0@oxc-project': 'rolldown',
  '/read-excel-file/modules/saxen/': 'saxen',
};

function packageOf(id: string): string | undefined {
  const path = id.replaceAll('\\', '/');
  const [, maker] = Object.entries(MAKERS).find(([mark]) => path.includes(mark)) ?? [];
  if (maker) return `node_modules/${maker}`;
  return /node_modules\/(.+\/node_modules\/)?(@[^/]+\/)?[^/]+/.exec(path)?.[0];
}

/** Notes every package of which some code, style or font is left after tree shaking. */
export function noteBundled(product: Product): Plugin {
  return {
    name: 'fortune-hunter-bundled',
    generateBundle(_, files) {
      const sources = Object.values(files).flatMap((file) =>
        file.type === 'asset'
          ? file.originalFileNames
          : Object.entries(file.modules).flatMap(([id, { renderedLength }]) =>
              renderedLength > 0 ? id : [],
            ),
      );
      for (const folder of sources.flatMap((id) => packageOf(id) ?? []))
        bundled.set(folder, (bundled.get(folder) ?? new Set<Product>()).add(product));
    },
  };
}
