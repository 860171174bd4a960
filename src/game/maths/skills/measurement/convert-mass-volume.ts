import { conversionSkill } from './common/conversion-skill.ts';

/** Kilograms and grams, pounds and ounces, and liters and milliliters. */
export const convertMassVolume = conversionSkill({
  id: 'convert-mass-volume',
  pairs: ['kg-g', 'lb-oz', 'l-ml'],
  firstPairs: [
    ['kg-g', 6],
    ['lb-oz', 3],
    ['l-ml', 6],
  ],
  wrongRates: {
    'metric-wrong-zeros': { 'kg-g': 100, 'l-ml': 100 },
    'customary-in-tens': { 'lb-oz': 10 },
  },
});
