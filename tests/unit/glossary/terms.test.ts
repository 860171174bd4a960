import { describe, expect, it } from 'vitest';
import { figureSvg } from '../../../src/game/maths/figures/svg.ts';
import { createLexicon } from '../../../src/game/maths/glossary/lexicon.ts';
import { termOf, TERMS } from '../../../src/game/maths/glossary/terms.ts';
import { toHtml } from '../../../src/text/markup.ts';
import { readMessages } from '../../../tools/messages.ts';
import { english } from '../maths/english.ts';
import { spanish } from '../maths/spanish.ts';

function extremes(mark) {
  if (mark.points) return mark.points;
  const [[x, y], reach] = [mark.spot, mark.radius ?? (mark.size ?? 8) / 2];
  return [
    [x - reach, y - reach],
    [x + reach, y + reach],
  ];
}

describe.each([
  ['en', english],
  ['es', spanish],
])('the glossary in %s', (language, text) => {
  const catalog = readMessages(language, 'maths/');
  const lexicon = createLexicon(text);

  it.each(TERMS)('explains %s in one short sentence, with a picture that fits', (id) => {
    const { name, meaning, picture } = termOf(id);
    expect(text.text(name)).not.toBe('');
    expect(text.text(meaning)).toMatch(/^[^.!?]{15,105}\.$/);
    expect(toHtml(figureSvg(picture, text))).not.toMatch(/NaN|undefined|[{[~]/);
    expect(picture.width <= 140 && picture.height <= 110 && picture.marks.length > 0).toBe(true);
    const outside = picture.marks
      .flatMap(extremes)
      .filter(([x, y]) => x < 0 || y < 0 || x > picture.width || y > picture.height);
    expect(outside).toEqual([]);
  });

  it('finds each form as its own term', () => {
    for (const id of TERMS) {
      for (const form of catalog[`glossary.${id}.forms`].split('|')) {
        expect(
          lexicon.find(form.replace(/[[\]]/g, '')).map((match) => match.id),
          form,
        ).toEqual([id]);
      }
    }
  });

  it('has no words without a picture', () => {
    const worded = Object.keys(catalog).flatMap((key) => /^glossary\.(.+)\.meaning$/.exec(key)?.[1] ?? []);
    expect(worded.sort()).toEqual([...TERMS].sort());
  });

  it('holds only words that the problems use', () => {
    const texts = Object.keys(catalog).flatMap((key) =>
      /^(glossary|spoken|standard|skill|worksheet)\./.test(key) ? [] : catalog[key],
    );
    const met = new Set(texts.flatMap((text) => lexicon.find(text).map(({ id }) => id)));
    expect(TERMS.filter((id) => !met.has(id))).toEqual([]);
  });
});

describe('the glossary', () => {
  it.each([
    ['Suma 3 y halla la suma.', ['sum']],
    ['El 6 es par y tiene un par de factores.', ['even', 'factor-pair']],
    ['Un triángulo rectángulo en la recta numérica', ['right-triangle', 'number-line']],
    ['12 es 3 veces 4.', ['times-as-many']],
    ['Ve a pie con tu primo y usa una regla 3 veces.', []],
  ])('finds only the maths senses in "%s"', (sentence, ids) => {
    expect(
      createLexicon(spanish)
        .find(sentence)
        .map(({ id }) => id),
    ).toEqual(ids);
  });

  it('finds words with accents', () => {
    expect(createLexicon(spanish).find('El Área, no hectárea')).toEqual([{ id: 'area', start: 3, end: 7 }]);
  });

  it.each(['goblin', 'constructor'])('refuses the unknown term "%s"', (id) => {
    expect(() => termOf(id)).toThrow(`no term "${id}"`);
  });
});
