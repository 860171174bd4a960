import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { EMBEDDED } from '../../src/storage/embedded.ts';
import { joinScripts } from './script.ts';

const TYPES: Record<string, string> = { '.png': 'image/png', '.woff2': 'font/woff2' };

/** Nothing may be fetched from any address, and the browser holds the page to that. */
const POLICY = "default-src 'unsafe-inline' blob: data:";

function dataAddress(file: string): string {
  const type = TYPES[extname(file)];
  if (!type) throw new Error(`The single file has no way to hold ${file}.`);
  return `data:${type};base64,${readFileSync(file, 'base64')}`;
}

/** Keeps text from ending its script element. The escape means the same in JSON, a string and a pattern. */
const guarded = (code: string): string => code.replace(/<(?=\/script|!--)/gi, '\\u003c');

/** The built app in `dist` as one page, which plays from a `file:` address. */
export async function buildOneFile(dist: string, browsers: string[]): Promise<string> {
  const read = (file: string): string => readFileSync(join(dist, file), 'utf8');
  const filesIn = (folder: string): string[] => readdirSync(join(dist, folder)).sort();
  const sheet = (name: string): string =>
    read(`assets/${name}`).replace(
      /url\(\.\/([^)]+)\)/g,
      (_, font: string) => `url(${dataAddress(join(dist, 'assets', font))})`,
    );
  const embed = (file: string, json: string): string =>
    `<script type="application/json" ${EMBEDDED}="${file}">${guarded(json)}</script>`;

  const page = read('index.html');
  const [entryTag, entry] = /<script type="module"[^>]* src="([^"]+)"><\/script>/.exec(page) ?? [];
  if (!entryTag || !entry) throw new Error(`${dist}/index.html names no script.`);
  const { code, joined } = await joinScripts(join(dist, entry), browsers);

  const assets = filesIn('assets').filter((name) => !page.includes(name) && !joined.includes(name));
  const ending = (end: string): string[] => assets.filter((name) => name.endsWith(end));
  const scripts = [
    ...ending('.css').map((name) => embed(`assets/${name}`, JSON.stringify(sheet(name)))),
    // The scripts that the page never imports are its workers.
    ...ending('.js').map((name) => embed(`assets/${name}`, JSON.stringify(read(`assets/${name}`)))),
    ...filesIn('packs').map((name) => embed(`packs/${name}`, read(`packs/${name}`))),
    `<script>${guarded(code)}</script>`,
  ];

  return page
    .replace(entryTag, `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />`)
    .replace(/\s*<link rel="(modulepreload|manifest|apple-touch-icon)"[^>]*>/g, '')
    .replace(/(?<=<link rel="icon" href=")[^"]+/, (icon) => dataAddress(join(dist, icon)))
    .replace(
      /<link rel="stylesheet"[^>]* href="\.\/assets\/([^"]+)">/g,
      (_, name: string) => `<style id="${name}">${sheet(name)}</style>`,
    )
    .replace('</body>', () => `${scripts.join('\n')}\n</body>`);
}
