import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import type { Update } from '../src/engine/driver.ts';
import type { Quest } from '../src/game/quest/rules/quest.ts';
import type { QuestView } from '../src/game/quest/rules/view.ts';
import { fixSeed } from '../tools/driver/party-page.ts';
import { scriptOf } from '../tools/driver/script.ts';
import { questContent, saveAt, seedPlayer, type Standing } from '../tools/driver/seed.ts';
import { Tab } from '../tools/driver/tab.ts';
import type { BenchScene } from './frames.ts';

/** Presses a key. `changes` is a selector for some small part of the screen that answers it. */
export type Presser = (key: string, changes: string) => Promise<void>;

declare const overheard: { update: Update<Quest> };

const LEVEL = 'facts-crystal';
const ROOMS = Object.keys(questContent().levels.find(({ id }) => id === LEVEL)?.rooms ?? {});
const ROUNDS = 7;

/** Runs in the page, and keeps the rules' latest update, which comlink brings through a port. */
function overhear(): void {
  const heard = { update: null };
  const start = MessagePort.prototype.start;
  MessagePort.prototype.start = function (): void {
    this.addEventListener('message', ({ data }) => (heard.update = data.argumentList?.[0]?.value));
    start.call(this);
  };
  Object.assign(window, { overheard: heard });
}

function openAt(standing: Standing): BenchScene['open'] {
  return async (context, url, run) => {
    const tab = await Tab.open(context, url, { realTime: true });
    await seedPlayer(tab, { save: saveAt(standing) });
    await tab.waitForOffline();
    await tab.page.evaluate(fixSeed, run + 1);
    await tab.page.evaluate(scriptOf(overhear));
    await tab.choose('title.play', 'quest.continue', 'quest.continue');
    return tab.page;
  };
}

/** Walks through doors and turns without a break, since each press comes before the last move has ended. */
async function explore(page: Page): Promise<void> {
  for (let lap = 0; lap < 10; lap++) {
    await page.keyboard.press('ArrowUp');
    await sleep(720);
    await page.keyboard.press('ArrowDown');
    await sleep(260);
  }
}

/** Waits out whatever is being shown, and gives the phase that then waits for the player. */
async function nextTurn(page: Page): Promise<QuestView['phase']['kind']> {
  for (;;) {
    const kind = await page.evaluate(() => overheard.update.view.phase.kind);
    if (!['encounter', 'strike', 'struck', 'rally'].includes(kind)) return kind;
    await sleep(150);
  }
}

/** The key to the problem on show, if it is one that is typed. */
function typedAnswer(page: Page): Promise<string | null> {
  return page.evaluate(() => {
    const problem = overheard.update.view.battle?.challenge?.problem;
    return problem && ['number', 'fraction'].includes(problem.entry.kind) ? problem.answer : null;
  });
}

/**
 * Hits with sparks and shake, and every third answer a miss and its lesson. A problem that is not typed is
 * given up for its hint and then its lesson. It ends early if the boss is beaten, or asks for a special attack.
 */
export async function fight(page: Page, press: Presser): Promise<void> {
  for (let round = 1; round <= ROUNDS && (await nextTurn(page)) === 'choose'; round++) {
    await press('Enter', '.controls');
    await sleep(250);
    const answer = await typedAnswer(page);
    const miss = round % 3 === 0;
    if (answer === null) {
      await press('KeyM', '.note');
      await sleep(400);
      await press('KeyM', '.controls');
    } else {
      for (const character of miss ? '1' : answer) {
        await press(character, '.slots');
        await sleep(80);
      }
      await press('Enter', '.controls');
    }
    await sleep(miss ? 1100 : 800);
    // An entry with several boxes takes no answer of one digit, so it too is given up.
    for (let left = 2; left > 0 && (await nextTurn(page)) === 'problem'; left--) {
      await page.keyboard.press('KeyM');
      await sleep(400);
    }
    if ((await nextTurn(page)) !== 'lesson') continue;
    await sleep(150);
    await press('Enter', '.lesson-keys');
    await sleep(150);
  }
}

const battle = (page: Page): Promise<void> => fight(page, (key) => page.keyboard.press(key));

/** Bosses are the largest creatures. The jungle's asks about fractions, on cards with words and drawings. */
export const QUEST_SCENES = {
  exploring: {
    open: openAt({ level: LEVEL, progress: { cleared: ROOMS, visited: ROOMS, rightAnswers: 99 } }),
    play: explore,
  },
  'battle of facts': { open: openAt({ level: 'facts-vault', room: 'exit' }), play: battle },
  'battle of fractions': { open: openAt({ level: 'jungle-hive', room: 'exit' }), play: battle },
} satisfies Record<string, BenchScene>;
