import { moveChallenge, record, type Reply, replyTo, showExample } from './challenge.ts';
import { currentRoom } from './lookup.ts';
import { passageId } from './passages.ts';
import { type Challenge, enter, type QuestCommand, type Turn } from './state.ts';

export function posePuzzle({ state, events }: Turn): void {
  state.puzzle ??= moveChallenge(state, 'puzzle');
  enter(state, { kind: 'puzzle' });
  events.push({ type: 'asked' });
}

/** Begins on the sealed door that the hero faces. */
export function openPuzzle(turn: Turn): void {
  const { state } = turn;
  state.queued = null;
  state.puzzle ??= moveChallenge(state, 'puzzle');
  if (!showExample(state, state.puzzle)) posePuzzle(turn);
}

/** A miss costs nothing. It is explained, and the door then shows another puzzle. */
function settle(turn: Turn, puzzle: Challenge, reply: Reply): void {
  const { state, events } = turn;
  const { progress } = state;
  const miss = record(turn, puzzle, reply);
  const passage = currentRoom(state).passages[progress.facing];
  state.puzzle = null;
  if (reply.verdict === 'right' && passage) {
    progress.unsealed.push(passageId(progress.room, passage));
    enter(state, { kind: 'unseal' });
    events.push({ type: 'unsealed' });
  } else {
    enter(state, { kind: 'lesson', ...miss });
    events.push(reply.shown ? { type: 'steps-shown' } : { type: 'missed', damage: 0, blocked: false });
  }
}

export function obeyAtPuzzle(turn: Turn, puzzle: Challenge, command: QuestCommand): void {
  const reply = replyTo(turn, puzzle, command, 'explore');
  if (reply) settle(turn, puzzle, reply);
}
