import { dealChoices, dealSeed, dealWord } from '../deck.ts';
import { blanksOf } from '../guessing.ts';
import { DRAW_MS, GUESS_MS } from '../pace.ts';
import { ticksIn } from '../state.ts';
import type { Term } from '../types.ts';
import type { TableState, Turn } from './types.ts';

type Dealing = Omit<TableState, 'turn'>;

export function termOf({ terms }: Dealing, id: string): Term {
  const term = terms.find((other) => other.id === id);
  if (!term) throw new RangeError(`There is no word "${id}".`);
  return term;
}

export function freshTerm(state: Dealing): Term {
  const term = dealWord(state.random, state.terms, state.settings.mode, state.used);
  state.used.push(term.id);
  return term;
}

/**
 * Everyone draws the same word, since knowing it is no help, and a different player goes first in each round.
 * When the robot draws, each player has a word of their own, so that watching another's turn gives nothing away.
 */
export function dealTurn(state: Dealing): Turn {
  const { mode, avatars, picks } = state.settings;
  const sheet = state.played.length;
  const round = Math.floor(sheet / avatars.length);
  if (mode === 'draw' && sheet % avatars.length === 0) state.shared = freshTerm(state).id;
  const term = state.shared === null ? freshTerm(state) : termOf(state, state.shared);
  return {
    sheet,
    round: round + 1,
    avatar: avatars[(sheet + round) % avatars.length] ?? 0,
    word: term.id,
    seed: dealSeed(state.random),
    blanks: blanksOf(term.names[0] ?? ''),
    choices: mode === 'guess' && picks ? dealChoices(state.random, state.terms, term) : null,
    maySkip: mode === 'draw',
    extended: false,
    began: 0,
    limit: ticksIn(mode === 'draw' ? DRAW_MS : GUESS_MS),
    misses: [],
    took: null,
    place: null,
    gained: 0,
  };
}
