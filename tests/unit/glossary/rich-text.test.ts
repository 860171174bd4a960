import { describe, expect, it } from 'vitest';
import { createLexicon } from '../../../src/game/maths/glossary/lexicon.ts';
import { richText } from '../../../src/game/maths/rich-text.ts';
import { english } from '../maths/english.ts';
import { sample } from '../sample.ts';
import { everyKindOfProblem, wordsOf } from './corpus.ts';

const lexicon = createLexicon(english);
const SLOT = { slot: 'answer' };
const words = (text) => ({ kind: 'words', text });
const terms = (text, marked) =>
  richText([text], lexicon, marked).flatMap((run) => (run.kind === 'term' ? `${run.id}:${run.text}` : []));

function flat(run) {
  if (run.kind === 'slot') return '{answer}';
  if (run.kind !== 'fraction') return run.text;
  return `${run.whole ? `${run.whole.text} ` : ''}${flat(run.top)}/${flat(run.bottom)}`;
}

describe('rich text', () => {
  it('stacks fractions, and keeps a mixed number together', () => {
    expect(richText(['Add 3/4 to 2 1/100.'])).toEqual([
      words('Add '),
      { kind: 'fraction', top: words('3'), bottom: words('4') },
      words(' to '),
      { kind: 'fraction', whole: words('2'), top: words('1'), bottom: words('100') },
      words('.'),
    ]);
  });

  it('does not take the item before a comma for a whole', () => {
    expect(richText(['2, 1/3'])).toEqual([
      words('2, '),
      { kind: 'fraction', top: words('1'), bottom: words('3') },
    ]);
  });

  it('puts the slot or a question mark in either half', () => {
    expect(richText([SLOT, '/8 = 1/?'])).toEqual([
      { kind: 'fraction', top: { kind: 'slot' }, bottom: words('8') },
      words(' = '),
      { kind: 'fraction', top: words('1'), bottom: words('?') },
    ]);
    expect(richText(['2/', SLOT])).toEqual([{ kind: 'fraction', top: words('2'), bottom: { kind: 'slot' } }]);
  });

  it('leaves a slot between two fractions by itself', () => {
    expect(richText(['1/2 ', SLOT, ' 2/3']).map(({ kind }) => kind)).toEqual([
      'fraction',
      'words',
      'slot',
      'words',
      'fraction',
    ]);
  });

  it.each([
    ['Factors come in a factor pair.', ['factor:Factors', 'factor-pair:factor pair']],
    ['A right triangle has a right angle.', ['right-triangle:right triangle', 'right-angle:right angle']],
    ['So it is line segment AB.', ['segment:line segment']],
    ['So it is line AB.', ['line:line']],
    ['Is it a square? Look for a square corner.', ['square:square', 'right-angle:square corner']],
    ['A factor is a factor.', ['factor:factor']],
    ['12 is 3 times as many as 4.', ['times-as-many:times as many']],
  ])('finds the maths words in "%s"', (text, found) => {
    expect(terms(text)).toEqual(found);
  });

  it.each([
    'The factory makes crayons and an array of primers.',
    'Slime is right here, so line up three times.',
    'It still faces the same way, like a clock face.',
    'The big square is on the dashed line at 4:15 p.m.',
    'Even the goblin scores 5 points.',
  ])('finds none in "%s"', (text) => {
    expect(terms(text)).toEqual([]);
  });

  it('marks a word once across messages that share a set', () => {
    const marked = new Set();
    expect([terms('Find the area.', marked), terms('Area or perimeter?', marked)]).toEqual([
      ['area:area'],
      ['perimeter:perimeter'],
    ]);
  });

  it('loses no character of any problem, and leaves no fraction unstacked', () => {
    for (const message of everyKindOfProblem(sample(5, 200)).flatMap(wordsOf)) {
      const runs = richText(english.parts(message), lexicon);
      expect(runs.map(flat).join('')).toBe(english.text(message));
      expect(runs.filter((run) => run.kind === 'words' && /^$|\//.test(run.text))).toEqual([]);
    }
  });
});
