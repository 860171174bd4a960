// This file runs in Node, for the tests beside it: see web-test-runner.config.js.
import { chance, createRandom } from '../../../src/engine/core/random.ts';
import { playReplay, Run } from '../../../src/engine/core/run.ts';
import { BOTS } from '../../../src/game/quest/bots/bots.ts';
import { decide } from '../../../src/game/quest/bots/decide.ts';
import { questRules } from '../../../src/game/quest/rules/quest.ts';
import { questContent, saveAt } from '../../../tools/driver/seed.ts';
import { setupOf } from '../../unit/quest/table.ts';

const content = questContent();

export const questSetup = () => setupOf(content, saveAt());
export const finalState = (replay) => playReplay(questRules, replay);

/** A game from a level on, by a player who knows some share of the answers, and who at times dawdles, flees or takes a hint. */
export function recordGame(seed, knows, level) {
  const run = new Run(questRules, setupOf(content, saveAt({ level })), seed);
  const { state } = run;
  const random = createRandom(seed + 1);
  const seen = new Set();
  for (let moves = 0; moves < 3000 && state.phase.kind !== 'won'; moves++) {
    const bot = chance(random, knows) ? BOTS.perfect : BOTS.guesser;
    const command = decide({ bot, mind: bot.mind(seed), random }, state);
    const whims = ['flee', 'hint', 'back'].filter(() => chance(random, 0.05)).map((type) => ({ type }));
    const events = run.advance(
      state.tick + (chance(random, 0.1) ? 8000 : 30),
      command ? [...whims, command] : [],
    );
    for (const { type, attempt } of events) seen.add(attempt?.timedOut ? 'timeout' : type);
  }
  return { replay: run.replay(), state, seen: [...seen] };
}
