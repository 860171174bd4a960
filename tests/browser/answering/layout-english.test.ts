import { checkEverySkill } from './layout.ts';

describe('at 640x480 in English', () => checkEverySkill('pad', {}, 0));
