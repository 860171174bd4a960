import { BINDABLE } from '../../src/formats/controls.ts';
import { readMessages } from '../messages.ts';
import { makeMove } from './moves.ts';
import { Player } from './player.ts';
import type { Tab } from './tab.ts';

const MOST_STEPS = 200;
const PROMPTS = Object.keys(readMessages('en', 'quest/')).filter((key) => key.startsWith('coach.'));
const TO_LEAVE = ['quest/story', 'quest/map', 'quest/shop'];

/**
 * Does as Tock says, until the named screen or the prompt with this key comes up. Gives the keys of the prompts that
 * it has obeyed.
 */
export async function followCoach(tab: Tab, goal: string, player = new Player(tab)): Promise<string[]> {
  const obeyed: string[] = [];
  for (let step = 0; step < MOST_STEPS; step++) {
    const { screen, problem } = await player.look();
    const [words, button] = await tab.page.evaluate(() => [
      document.querySelector('.coached > aside p')?.textContent,
      document.querySelector('.coach-press')?.ariaLabel,
    ]);
    const prompt = PROMPTS.find((key) => tab.say(key) === words);
    if (goal === screen || goal === prompt) return obeyed;
    if (prompt) obeyed.push(prompt);

    const action = BINDABLE.find((name) => tab.say(`action.${name}`) === button);
    if (TO_LEAVE.includes(screen)) await tab.hands.press('x');
    else if (prompt === 'coach.special.division') await makeMove(tab, 'division');
    else if (problem && prompt !== 'coach.hint') await player.answer();
    else if (action) await tab.hands.press(action);
    else if (screen === 'quest/explore') throw new Error(`Tock names no button, and says "${words}".`);
    else await tab.hands.press('check');
  }
  throw new Error(`${MOST_STEPS} steps of the tutorial did not reach ${goal}.`);
}
