import { Run } from '../../../../src/engine/core/run.ts';
import { DEFAULT_SETTINGS, RESULTS_MS, STARTING_MS } from '../../../../src/game/party/rules/pace.ts';
import { partyRules } from '../../../../src/game/party/rules/party.ts';
import { ticksIn } from '../../../../src/game/party/rules/state.ts';
import { spareNamesOf } from '../../../../src/game/party/view/terms.ts';
import { say, TERMS } from '../../../../tools/playtest/party.ts';

export { TERMS };
export const SPARE_NAMES = spareNamesOf(say);
export const term = (id) => TERMS.find((one) => one.id === id)!;
/** The real words, of which only these are dealt. */
export const dealing = (...ids) =>
  TERMS.map((one) => ({ ...one, asked: ids.includes(one.id), drawn: ids.includes(one.id) }));

/** A party in its lobby. Each player's seat is its name. */
export function openRoom(names, settings = {}, { terms = TERMS, seed = 1, resume = undefined } = {}) {
  const setup = { settings: { ...DEFAULT_SETTINGS, ...settings }, terms, spareNames: SPARE_NAMES, resume };
  const run = new Run(partyRules, setup, seed);
  const room = {
    run,
    view: () => run.view(),
    player: (seat) => run.view().players.find((player) => player.seat === seat)!,
    /** One field of every player, in the order in which they came. */
    all: (field) => run.view().players.map((player) => player[field]),
    send: (...commands) => run.advance(run.state.tick + 1, commands),
    wait: (ms) => run.advance(run.state.tick + ticksIn(ms)),
    hello: (seat, name = seat) => room.send({ kind: 'hello', seat, name })[0],
    /** A command about the sheet that the seat has in hand. */
    act: (seat, kind, more = {}) => room.send({ kind, seat, sheet: room.player(seat).sheet, ...more }),
    guess(seat, text) {
      room.act(seat, 'guess', { text });
      return room.view().phones[seat].guesses.pop();
    },
    /** The AI knows these players' drawings, in this order. */
    succeed(...seats) {
      for (const seat of seats) {
        room.act(seat, 'claim');
        room.act(seat, 'verdict', { right: true });
      }
    },
    begin() {
      room.send({ kind: 'start' });
      room.wait(STARTING_MS);
      return room;
    },
    runOut: () => room.wait(room.view().clock!.msLeft),
    nextRound: () => room.wait(RESULTS_MS + STARTING_MS),
    reload: () =>
      openRoom([], {}, { terms, seed: seed + 1, resume: JSON.parse(JSON.stringify(room.view().snapshot)) }),
  };
  for (const name of names) room.hello(name);
  return room;
}
