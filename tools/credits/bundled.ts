import type { Plugin } from 'vite';

/** The game is the page, its workers and its service worker. */
export type Product = 'game' | 'command';

/** The folder of each package that a build in this process has bundled, and what it went into. */
export const bundled = new Map<string, Set<Product>>();

/** The bundlers' own helpers have no file, so they are known by how their names begin. */
const HELPERS = { '\0vite/': 'vite', '\0rolldown/': 'rolldown', '\0@oxc-project': 'rolldown' };

function packageOf(id: string): string | undefined {
  const helper = Object.entries(HELPERS).find(([start]) => id.startsWith(start));
  if (helper) return `node_modules/${helper[1]}`;
  return /node_modules\/(.+\/node_modules\/)?(@[^/]+\/)?[^/]+/.exec(id.replaceAll('\\', '/'))?.[0];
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
