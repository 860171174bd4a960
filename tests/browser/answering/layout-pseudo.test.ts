import { checkEverySkill } from './layout.ts';
import { pseudo } from './stage.ts';

describe('at 640x480 in the pseudo-language', () => checkEverySkill('pad', { text: pseudo }));
