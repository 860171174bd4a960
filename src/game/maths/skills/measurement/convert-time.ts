import { conversionSkill } from './common/conversion-skill.ts';

/** Weeks, days, hours, minutes and seconds. */
export const convertTime = conversionSkill({
  id: 'convert-time',
  pairs: ['week-day', 'day-hr', 'hr-min', 'min-sec'],
  firstPairs: [
    ['week-day', 5],
    ['day-hr', 3],
    ['hr-min', 4],
    ['min-sec', 4],
  ],
  wrongRates: {
    'hundred-minute-hour': { 'hr-min': 100, 'min-sec': 100 },
    'twelve-hour-day': { 'day-hr': 12 },
  },
});
