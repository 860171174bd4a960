import { describe, expect, it } from 'vitest';
import { figureSvg } from '../../../src/game/maths/figures/svg.ts';
import { mixed } from '../../../src/game/maths/numerals.ts';
import { brief } from '../../../src/game/maths/skills/measurement/common/units.ts';
import { rectangle } from '../../../src/game/maths/skills/measurement/figures/rectangle.ts';
import { english } from './english.ts';
import { spanish } from './spanish.ts';

/** The lines of each label of a figure. */
const labelsOf = (figure, text) =>
  figureSvg(figure, text)
    .children.filter(({ tag }) => tag === 'g')
    .map(({ children }) => children.map((line) => line.children.join('')));

describe('labels of measures', () => {
  it('go on two lines beside a rectangle only when they are too long for one', () => {
    const figure = rectangle(40, 22, 'in', 'all');
    expect(labelsOf(figure, english)).toEqual([['40 in'], ['22 in'], ['40 in'], ['22 in']]);
    expect(labelsOf(figure, spanish)).toEqual([['40 pulg'], ['22', 'pulg'], ['40 pulg'], ['22', 'pulg']]);
  });

  it('have a singular for one foot and for a part of one', () => {
    const feet = [1, mixed(1, 2), mixed(3, 2), 2].map((count) => brief(count, 'ft'));
    expect(feet.map(spanish.text)).toEqual(['1 pie', '1/2 pie', '1 1/2 pies', '2 pies']);
    expect(feet.map(english.text)).toEqual(['1 ft', '1/2 ft', '1 1/2 ft', '2 ft']);
  });
});
