import type { Playtest } from './report.ts';

export const playtestMaze: Playtest = () => ({ bots: {} });
