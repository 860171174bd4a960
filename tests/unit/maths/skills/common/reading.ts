import Fraction from 'fraction.js';
import { describe, expect, it } from 'vitest';
import { describeResponse, diagnose } from '../../../../../src/game/maths/response.ts';
import { skillOf } from '../../../../../src/game/maths/skills.ts';
import { sample } from '../../../sample.ts';
import { english } from '../../english.ts';
import { problemsOf } from './problems.ts';

// Reads amounts, equations and drawings as a child would, with exact fractions and with units.

/** Each unit's names, by its size in the smallest unit of its kind. */
const UNITS = Object.entries({
  'km kilometer kilometers': 100_000,
  'm meter meters': 100,
  'yd yard yards': 36,
  'ft foot feet': 12,
  'week weeks': 604_800,
  'day days': 86_400,
  'hr hour hours': 3600,
  'min minute minutes': 60,
  'kg kilogram kilograms L liter liters': 1000,
  'lb pound pounds': 16,
  'dollar dollars $': 100,
  'cm centimeter centimeters in inch inches sec second seconds g gram grams oz ounce ounces': 1,
  'mL milliliter milliliters cent cents': 1,
});
export const SIZES = Object.fromEntries(
  UNITS.flatMap(([names, size]) => names.split(' ').map((name) => [name, size])),
);

const NUMBER = String.raw`(?:\d+ \d+/\d+|\d+/\d+|\d+(?:,\d{3})*(?:\.\d+)?)`;
const UNIT = `(?:${Object.keys(SIZES).join('|').replace('$|', '')})\\b`;
const AMOUNT = String.raw`\$?${NUMBER}(?: ${UNIT}(?: ${NUMBER} ${UNIT})?)?`;
const EQUATION = new RegExp(String.raw`\(?${AMOUNT}\)?(?: [+−×÷=<>] \(?${AMOUNT}\)?)+`, 'g');

export const exact = (text) => new Fraction(text.replaceAll(',', ''));

/** Each number in some text, with the size of the unit that it is in, if any. */
export function amountsIn(text) {
  return [...text.matchAll(new RegExp(String.raw`(\$)?(${NUMBER})(?: (${UNIT}))?`, 'g'))].map(
    ([, dollar, number, unit]) => ({ number: exact(number), size: SIZES[dollar ?? unit] }),
  );
}

export const inSmallest = ({ number, size = 1 }) => number.mul(size);

export function evaluate(expression, usesUnits = false) {
  const flat = expression.replace(/\((.*)\)/, (_, inner) => evaluate(inner, usesUnits).toFraction());
  for (const [sign, method] of Object.entries({ '+': 'add', '−': 'sub', '×': 'mul', '÷': 'div' })) {
    const terms = flat.split(` ${sign} `);
    if (terms.length > 1)
      return terms.map((term) => evaluate(term, usesUnits)).reduce((a, b) => a[method](b));
  }
  return amountsIn(flat)
    .map((amount) => (usesUnits ? inSmallest(amount) : amount.number))
    .reduce((a, b) => a.add(b));
}

/** Whether an equation or an inequality is true. Units count if both sides have them. */
export function holds(equation) {
  const [left, sign, right] = equation.split(/ ([=<>]) /);
  const usesUnits = [left, right].every((side) => amountsIn(side).some(({ size }) => size));
  return '<=>'[Math.sign(evaluate(left, usesUnits).compare(evaluate(right, usesUnits))) + 1] === sign;
}

export const idsOf = (cards, isRight) => cards.filter(({ label }) => isRight(label)).map(({ id }) => id);

/** The cards, or else the first whole number, that make the prompt true when put in its slot. */
export function fillSlot({ prompt, cards }) {
  const fits = (filling) => holds(prompt.replace('{answer}', filling));
  return cards ? idsOf(cards, fits) : Array.from({ length: 101 }, (_, number) => number).find(fits);
}

export const textsOf = ({ marks }) => marks.filter(({ kind }) => kind === 'text');

export const centsShown = (figure) => textsOf(figure).reduce((sum, { text }) => sum + parseInt(text), 0);

/** The drawn length of a box's top and of its side. */
export function sidesOf({ points: [[left, top], , [right, bottom]] }) {
  return [right - left, bottom - top];
}

/** Each tick of a number line, with the value that its place between the first and the last label gives it. */
export function ticksOf(figure) {
  const [first, last] = [textsOf(figure)[0], textsOf(figure).at(-1)];
  const xs = figure.marks.flatMap(({ kind, points }) =>
    kind === 'line' && points[0][0] === points[1][0] ? points[0][0] : [],
  );
  const gaps = xs.indexOf(last.spot[0]) - xs.indexOf(first.spot[0]);
  const step = exact(last.text).sub(exact(first.text)).div(gaps);
  return xs.map((x, i) => ({ x, value: step.mul(i).add(exact(first.text)) }));
}

export function checkEquations(skills) {
  it.each(skills.map((skill) => [skill.id, skill]))('%s has only true equations in its steps', (_, skill) => {
    for (const { steps, hint } of problemsOf(skill, sample(40, 1000))) {
      for (const step of [hint, ...steps].map(english.text).filter((text) => /[=<>]/.test(text))) {
        const equations = step.match(EQUATION) ?? [];
        if (equations.length !== 1 || !holds(equations[0])) expect.fail(step);
      }
    }
  });
}

/** Each example is a mistake, a skill, its parameters, and the wrong answer as the child would see it. */
export function checkMistakes(skills, examples) {
  describe('named mistakes', () => {
    it.each(examples)('%s is named in %s', (mistake, id, params, shown) => {
      const problem = skillOf(id).build(params, 1);
      const { response } = problem.slips.find((slip) => slip.mistake === mistake);
      expect(english.text(describeResponse(problem.entry, response))).toBe(shown);
      expect(diagnose(problem, response, 'en')).toBe(mistake);
    });

    it('each have an example', () => {
      expect(new Set(examples.map(([mistake]) => mistake))).toEqual(
        new Set(skills.flatMap(({ mistakes }) => mistakes)),
      );
    });
  });
}
