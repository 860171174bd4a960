import { checkEverySkill } from './layout.ts';
import { pseudo } from './stage.ts';

// A touch screen's buttons and a boss's timer leave the least room.
describe('at 640x480 in the pseudo-language', () =>
  checkEverySkill('touch', { text: pseudo, boss: true }, 1));
