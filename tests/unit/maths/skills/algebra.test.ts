import { ALGEBRA } from '../../../../src/game/maths/skills/algebra/index.ts';
import { checkSkills } from './check-skills.ts';

/** Tries each number in the slot until the equation holds. */
function bySearch({ prompt }) {
  return Array.from({ length: 145 }, (_, number) => number).find((number) => {
    const [a, sign, b, , result] = prompt.replace('{answer}', number).split(' ');
    return (sign === '×' ? a * b : a / b) === Number(result);
  });
}

checkSkills(ALGEBRA, { 'times-facts': bySearch, 'division-facts': bySearch, 'missing-factor': bySearch });
