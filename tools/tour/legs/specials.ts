import { expertInMoves, type Start } from '../../driver/record.ts';
import { PLAY, watchThrough } from '../../driver/moves.ts';
import { beforeSeal } from '../../driver/shapes.ts';
import type { Guide } from '../guide.ts';
import { type Leg, type Stop, stop } from '../stop.ts';
import { FIRST_LEVEL, lairOf } from './places.ts';

const BATTLE = 'quest/battle';
const PUZZLE = 'quest/puzzle';

const expert = (): Start => ({ learner: expertInMoves(), seed: 1 });

/** A first try that lands, and then a boss's hardest problem, which is missed. */
const attacks = Object.entries(PLAY).map(([move, play]): Leg => ({
  name: `the ${move} attack`,
  stops: [
    stop(`${move}-example`, `${BATTLE} main.move-example`, async (guide) => {
      await guide.jumpTo(lairOf('pot-goblin', FIRST_LEVEL));
      await guide.choose(`battle.${move}`, 'battle.next');
    }),
    stop(`${move}-problem`, `${BATTLE} main.move-problem`, ({ tab }) => watchThrough(tab)),
    stop(`${move}-cast`, `${BATTLE} main.move-cast`, ({ tab }) => play(tab, 'right')),
    stop(`${move}-hardest`, `${BATTLE} .timer`, async (guide) => {
      await guide.jumpTo(lairOf('remainder-hydra'), expert());
      await guide.choose(`battle.${move}`);
      await guide.press('square');
    }),
    stop(`${move}-lesson`, `${BATTLE} main.move-lesson`, ({ tab }) => play(tab, 'wrong')),
    ...(move === 'division' ? [resting()] : []),
  ],
}));

function resting(): Stop {
  return stop('specials-resting', `${BATTLE} .resting`, async (guide) => {
    await watchThrough(guide.tab);
    await guide.choose('battle.division');
  });
}

async function tryTheDoor(guide: Guide, start?: Start): Promise<void> {
  await guide.jumpTo(beforeSeal(), start);
  await guide.press('up');
}

const aDoor: Leg = {
  name: 'a sealed door',
  stops: [
    stop('puzzle-example', `${PUZZLE} main.move-example`, (guide) => tryTheDoor(guide)),
    stop('puzzle', `${PUZZLE} .allowance`, ({ tab }) => watchThrough(tab)),
    stop('puzzle-hardest', `${PUZZLE} .task-note`, async (guide) => {
      await tryTheDoor(guide, expert());
      await guide.press('square');
    }),
    stop('puzzle-lesson', `${PUZZLE} .compared`, (guide) => guide.choose('shapes.finish')),
  ],
};

export const SPECIAL_LEGS = [...attacks, aDoor];
