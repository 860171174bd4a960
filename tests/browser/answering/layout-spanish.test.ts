import { sample } from '../../unit/sample.ts';
import { checkEverySkill } from './layout.ts';
import { spanish } from './stage.ts';

// The pseudo-language stands in for it in the quick tests.
sample(describe.skip, describe)('at 640x480 in Spanish', () =>
  checkEverySkill('touch', { text: spanish, boss: true }, 2),
);
