import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createFormatter } from '../../../src/text/format.ts';
import { pseudoCatalog } from '../../../src/text/pseudo.ts';

const FOLDER = new URL('../../../content/messages/en/', import.meta.url);
const pseudo = (source) => pseudoCatalog({ key: source }).key;
const show = (source, params) => createFormatter({ key: source }, 'en-US').text({ key: 'key', params });

describe('the pseudo-language', () => {
  it('accents and lengthens words', () => {
    expect(pseudo('Save and quit')).toBe('Sávééñé áñdéñ qüîté');
  });

  it('leaves a wordless equation as it is', () => {
    expect(pseudo('{left} × {right} = {answer}')).toBe('{left} × {right} = {answer}');
  });

  it("keeps placeholders, plurals and users' text working", () => {
    const source = pseudo('{name}: {count, plural, =0 {none} one {# box} other {# bags}} {answer}');
    expect(show(source, { name: 'Ann', count: 0 })).toMatch(/^Ann: ñöñé\S+ \{answer\}$/);
    expect(show(source, { name: 'Ann', count: 1 })).toMatch(/^Ann: 1 böx\S+ \{answer\}$/);
    expect(show(source, { name: 'Ann', count: 1200 })).toMatch(/^Ann: 1,200 bágs\S+ \{answer\}$/);
  });

  it.each(readdirSync(FOLDER, { recursive: true }).filter((file) => file.endsWith('.json')))(
    'makes all of %s longer by two fifths, in Latin-1 letters',
    (file) => {
      const catalog = JSON.parse(readFileSync(new URL(file, FOLDER), 'utf8'));
      const stretched = pseudoCatalog(catalog);
      expect(Object.keys(stretched)).toEqual(Object.keys(catalog));

      for (const [key, source] of Object.entries(catalog)) {
        const names = [...source.matchAll(/\{(\w+)[,}]/g)].map(([, name]) => name);
        for (const count of [0, 1, 2, 144]) {
          const params = Object.fromEntries(names.map((name) => [name, count]));
          const before = show(source, params);
          const after = show(stretched[key], params);
          expect(after.replace(/[A-Za-zÀ-ÖØ-öø-ÿ]/g, ''), key).toBe(before.replace(/[A-Za-zÀ-ÖØ-öø-ÿ]/g, ''));
          if (/\p{L}/u.test(before)) {
            expect(after.length * 10, key).toBeGreaterThanOrEqual(before.length * 14);
            expect(after, key).toMatch(/[À-ÖØ-öø-ÿ]/);
          }
        }
      }
    },
  );
});
