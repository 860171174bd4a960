import { TICKS_PER_SECOND } from '../../src/engine/core/rules.ts';
import { Run } from '../../src/engine/core/run.ts';
import { BOTS, play } from '../../src/game/party/bots/bots.ts';
import { DEFAULT_SETTINGS } from '../../src/game/party/rules/pace.ts';
import { partyRules } from '../../src/game/party/rules/party.ts';
import type { Settings } from '../../src/game/party/rules/types.ts';
import { spareNamesOf, termsOf } from '../../src/game/party/view/terms.ts';
import { createFormatter } from '../../src/text/format.ts';
import type { Message } from '../../src/text/message.ts';
import { readMessages } from '../messages.ts';
import { mean, type Playtest, rounded, type Table } from './report.ts';

const GAMES: Record<string, Settings> = {
  draw: DEFAULT_SETTINGS,
  royale: { ...DEFAULT_SETTINGS, mode: 'royale' },
  guess: { ...DEFAULT_SETTINGS, mode: 'guess' },
  picks: { ...DEFAULT_SETTINGS, mode: 'guess', picks: true },
};

const english = createFormatter(readMessages('en', 'party/'), 'en');
export const TERMS = termsOf({ language: 'en', text: english });
export const say = (key: string | Message): string => english.text(typeof key === 'string' ? { key } : key);

/** All of the bots meet in one room, and play each kind of game once a seed. */
export const playtestParty: Playtest = (seeds) => {
  const words = { terms: TERMS, spareNames: spareNamesOf(say) };
  const games: Table = {};
  const players = Object.entries(GAMES).flatMap(([name, settings]) => {
    const ends = Array.from({ length: seeds }, (_, i) => {
      const run = new Run(partyRules, { ...words, settings }, i + 1);
      // The bots' luck must not be the dealer's.
      return { view: play(run, BOTS, ~i), ticks: run.state.tick };
    });
    games[name] = rounded({
      rounds: mean(ends, ({ view }) => view.history.length),
      minutes: mean(ends, ({ ticks }) => ticks / TICKS_PER_SECOND / 60),
    });
    return ends.flatMap(({ view }) => view.players);
  });

  function row(bot: string): Record<string, number> {
    const own = players.filter(({ seat }) => seat === bot);
    const wins = own.filter(({ rank }) => rank === 1).length;
    return rounded({ runs: own.length, wins, points: mean(own, ({ points }) => points) });
  }

  return {
    bots: Object.fromEntries(Object.keys(BOTS).map((bot) => [bot, row(bot)])),
    details: { Games: games },
  };
};
