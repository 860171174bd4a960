import { MOST_GUESS_LENGTH, MOST_GUESSES_SHOWN } from '../../../formats/party/messages.ts';
import { isKind, tidyText } from './filter.ts';
import { holdsWord, isList, judge } from './guessing.ts';
import { GUESS_BURST, GUESS_GAP_MS, VERDICT_MS } from './pace.ts';
import { isRacing, ticksLeft } from './phases.ts';
import { pointsFor } from './scoring.ts';
import { type Claim, msIn, type Player, playerAt, type State, termOf, ticksIn, timeOf } from './state.ts';
import type { PartyEvent } from './types.ts';

const MOST_CHAT_LINES = 30;

type Guess = Player['guesses'][number];

function award({ room }: State, player: Player, at: number): PartyEvent {
  const place = ++room.placed;
  Object.assign(player, { standing: 'right', place, ms: msIn(at - room.since) });
  player.points += pointsFor(place);
  return { kind: 'right', seat: player.seat, place };
}

export function claim(state: State, player: Player): void {
  const { room } = state;
  if (room.settings.mode === 'guess' || !isRacing(state, player)) return;
  const waiting = room.claims.find(({ seat }) => seat === player.seat);
  if (!waiting) room.claims.push({ seat: player.seat, madeAt: timeOf(state), status: 'new', renewed: false });
  else if (waiting.status === 'checking') waiting.renewed = true;
}

export function takeVerdict(state: State, player: Player, right: boolean): void {
  const { room } = state;
  const checked = room.claims.find(({ seat, status }) => seat === player.seat && status === 'checking');
  if (!checked) return;
  if (right) {
    checked.status = 'right';
    player.inked = true;
    return;
  }
  room.claims = room.claims.filter((other) => other !== checked);
  if (!checked.renewed) return;
  // Only a claim made in time is renewed, so its second look counts even if time has since run out.
  const madeAt = ticksLeft(state) > 0 ? timeOf(state) : checked.madeAt;
  room.claims.push({ seat: player.seat, madeAt, status: 'new', renewed: false });
}

export const expiryOf = ({ madeAt }: Claim): number => madeAt + ticksIn(VERDICT_MS);

/** Gives places to the claims at the head of the line, and asks for a look at each new one. */
export function settleClaims(state: State): PartyEvent[] {
  const { room } = state;
  const events: PartyEvent[] = [];
  const waiting: Claim[] = [];
  for (const one of room.claims) {
    const player = playerAt(room, one.seat);
    if (!player || !room.word || (one.status !== 'right' && timeOf(state) >= expiryOf(one))) continue;
    if (one.status === 'right' && waiting.length === 0) events.push(award(state, player, one.madeAt));
    else waiting.push(one);
    if (one.status !== 'new') continue;
    one.status = 'checking';
    events.push({ kind: 'check', seat: player.seat, sheet: player.sheet, word: room.word.id });
  }
  room.claims = waiting;
  return events;
}

function tell(player: Player, verdict: Guess['verdict'], text: string | null = null): PartyEvent[] {
  player.guesses = [...player.guesses, { text, verdict }].slice(-MOST_GUESSES_SHOWN);
  return [];
}

function spendGuess(state: State, player: Player): boolean {
  const restedAt = Math.max(player.restedAt, timeOf(state)) + ticksIn(GUESS_GAP_MS);
  if (restedAt - timeOf(state) > GUESS_BURST * ticksIn(GUESS_GAP_MS)) return false;
  player.restedAt = restedAt;
  return true;
}

const mayGuess = (state: State, player: Player): boolean =>
  state.room.settings.mode === 'guess' && !state.room.held && isRacing(state, player);

export function guess(state: State, player: Player, typed: string): PartyEvent[] {
  const { room, terms } = state;
  const term = termOf(state);
  const text = tidyText(typed, MOST_GUESS_LENGTH);
  if (!term || room.settings.picks || !mayGuess(state, player) || text === '') return [];
  if (!spendGuess(state, player)) return tell(player, 'hasty');
  const verdict = judge(text, term, terms);
  if (verdict === 'right') return [...tell(player, 'right'), award(state, player, timeOf(state))];
  // A list is answered alike whether or not it holds the word, so that it tells nothing.
  if (isList(text, terms)) return tell(player, isKind(text) ? 'hasty' : 'filtered');
  // A slip of the finger can make a rude word, as it does of "crab", and that deserves no scolding.
  if (!isKind(text)) return tell(player, verdict === 'close' ? verdict : 'filtered');
  if (holdsWord(text, term, terms)) return tell(player, verdict);
  if (verdict === 'wrong') {
    const { seat, name, avatar } = player;
    room.chat = [...room.chat, { id: ++room.lines, seat, name, avatar, text }].slice(-MOST_CHAT_LINES);
  }
  return tell(player, verdict, text);
}

/** There is one try. A wrong one stays out of the chat, where it would narrow the choice for the others. */
export function choose(state: State, player: Player, index: number): PartyEvent[] {
  const { word } = state.room;
  const chosen = word?.choices?.[index];
  if (chosen === undefined || !mayGuess(state, player)) return [];
  if (chosen === word?.id) return [...tell(player, 'right'), award(state, player, timeOf(state))];
  player.standing = 'missed';
  return tell(player, 'wrong');
}
