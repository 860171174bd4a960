import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';

const DOCS = readdirSync('docs').flatMap((file) => (file.endsWith('.md') ? [`docs/${file}`] : []));
const PAGES = ['README.md', 'CHANGELOG.md', ...DOCS];

const proseOf = (page) => readFileSync(page, 'utf8').replace(/```[^]*?```/g, '');
const linksOf = (page) =>
  [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].map(([, file, anchor]) => ({
    page,
    file: file ? join(dirname(page), file).replaceAll('\\', '/') : page,
    anchor,
  }));
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  );

it('every link of the manual leads to a page, and to a heading that is there', () => {
  const links = PAGES.flatMap(linksOf);
  expect(links.length).toBeGreaterThan(100);
  const leads = ({ file, anchor }) => existsSync(file) && (!anchor || anchorsOf(file).includes(anchor));
  expect(links.filter((link) => !leads(link))).toEqual([]);
});

it('the README lists every page', () => {
  const listed = linksOf('README.md').map(({ file }) => file);
  expect(DOCS.filter((page) => !listed.includes(page))).toEqual([]);
});

it('every file or folder that the manual names is there', () => {
  const paths = PAGES.slice(2).flatMap((page) =>
    [...proseOf(page).matchAll(/`((?:src|tools|tests|content|bench|training)\/[a-z\d/.-]*)`/g)].map(
      ([, path]) => path,
    ),
  );
  expect(paths.length).toBeGreaterThan(50);
  expect(paths.filter((path) => !existsSync(path))).toEqual([]);
});
