import { Run } from '../../src/engine/core/run.ts';
import type { Problem } from '../../src/game/maths/problem.ts';
import { TOPICS } from '../../src/game/maths/skills.ts';
import { practiceContent } from '../../src/game/quest/rules/practice-room.ts';
import { questRules } from '../../src/game/quest/rules/quest.ts';
import { readControls } from './controls.ts';
import { learnerWith, LONG_AFTER, type Start } from './record.ts';
import { questPack } from './seed.ts';
import type { Tab } from './tab.ts';

const MOST_PAGES = 4;
const MOST_SEEDS = 1000;
/** Long enough for the first creature to arrive. */
const A_WHILE = 100;
/** Enough right answers to be asked a skill's hardest problems. */
const MANY = 20;

/** A sitting of Practice, and its first problem. */
export interface Sitting extends Start {
  skill: string;
  problem: Problem;
}

/** Finds a sitting that opens with a problem that `fits`, by running the rules here. */
export function sittingWhere(skill: string, fits: (problem: Problem) => unknown): Sitting {
  const learner = learnerWith({ [skill]: MANY });
  const content = practiceContent(questPack());
  const setup = {
    content,
    save: null,
    learner,
    locale: 'en',
    today: LONG_AFTER,
    bossTimer: 'normal' as const,
    practice: [skill],
  };
  for (let seed = 1; seed < MOST_SEEDS; seed++) {
    const run = new Run(questRules, setup, seed);
    run.advance(A_WHILE);
    run.advance(A_WHILE + 1, [{ type: 'attack' }]);
    const problem = run.state.battle?.challenges.basic?.problem;
    if (problem && fits(problem)) return { skill, learner, seed, problem };
  }
  throw new Error(`No first problem of "${skill}" fits ${fits.toString()}`);
}

/** Turns a list's pages until it shows the row whose label begins so, and chooses it. */
export async function chooseFromList(tab: Tab, wanted: string): Promise<void> {
  for (let page = 1; page < MOST_PAGES; page++) {
    if ((await readControls(tab.page)).some(({ label }) => label.startsWith(wanted))) break;
    await tab.hands.press('right');
  }
  await tab.hands.choose(wanted);
}

/** From the map, goes into a fight on a skill. */
export async function chooseSkill(tab: Tab, skill: string): Promise<void> {
  const topic = Object.keys(TOPICS).find((id) => TOPICS[id]?.some((one) => one.id === skill));
  await tab.choose(`topic.${topic}`);
  await chooseFromList(tab, tab.say(`skill.${skill}`));
}
