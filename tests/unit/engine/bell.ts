import { between, createRandom } from '../../../src/engine/core/random.ts';

/** A tiny game: a bell rings every `period` ticks (never, if null), and each command rolls a die. */
export const bellRules = {
  start: ({ period }, seed) => ({ tick: 0, period, due: period, random: createRandom(seed), log: [] }),
  step(state, commands) {
    const events = [];
    if (state.due !== null && state.tick >= state.due) {
      events.push({ type: 'rang', tick: state.tick });
      state.due = state.tick + state.period;
    }
    for (const type of commands)
      events.push({ type, tick: state.tick, roll: between(state.random, 1, 1000) });
    state.log.push(...events);
    return events;
  },
  nextTick: (state) => state.due,
  view: (state) => state.log.length,
};
