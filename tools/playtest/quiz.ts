import type { Playtest } from './report.ts';

export const playtestQuiz: Playtest = () => ({ bots: {} });
