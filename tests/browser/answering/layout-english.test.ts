import { checkEverySkill } from './layout.ts';

// A touch screen's buttons and a boss's timer leave the least room.
describe('at 640x480, by touch against a boss', () => checkEverySkill('touch', { boss: true }));
