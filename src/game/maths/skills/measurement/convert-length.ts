import { conversionSkill } from './common/conversion-skill.ts';

/** Kilometers, meters and centimeters, and yards, feet and inches. */
export const convertLength = conversionSkill({
  id: 'convert-length',
  pairs: ['km-m', 'm-cm', 'yd-ft', 'yd-in', 'ft-in'],
  firstPairs: [
    ['yd-ft', 6],
    ['ft-in', 4],
    ['m-cm', 6],
  ],
  wrongRates: {
    'metric-wrong-zeros': { 'km-m': 100, 'm-cm': 1000 },
    'customary-in-tens': { 'ft-in': 10 },
    'yard-taken-for-foot': { 'yd-in': 12, 'yd-ft': 12 },
  },
});
