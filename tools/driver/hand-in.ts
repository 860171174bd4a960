import { writeCode } from '../../src/formats/hand-in/link.ts';
import { standingOf } from '../../src/formats/hand-in/standing.ts';
import { CHILDREN } from '../../src/game/learning/simulated/children.ts';
import { lessons, wholeCurriculum } from '../../src/game/learning/simulated/lessons.ts';
import { saveAt, type Standing } from './seed.ts';

const LOOK = { skin: 'brown', hair: 'braids', hairColor: 'violet', outfit: 'teal' } as const;

/** The code of a simulated child's link, after so many answers on one device. */
export function codeAfter(problems: number, { id = 'a'.repeat(20), at = {} as Standing } = {}): string {
  const answers = [...lessons(CHILDREN['two years behind'](1), wholeCurriculum(1), 1, problems)].map(
    ({ attempt }, sequence) => ({
      ...attempt,
      id: `far-${sequence}`,
      player: id,
      device: 'far',
      sequence,
      time: sequence,
    }),
  );
  return writeCode(standingOf({ player: { id, look: LOOK }, quest: saveAt(at), carried: null, answers }));
}
