import { restOrFight } from './explore.ts';
import { friendsOf } from './friends.ts';
import { isAhead } from './goal.ts';
import { isOnExpedition } from './levels.ts';
import { enter, type QuestState, type Turn } from './state.ts';

/** Shows the next thing on the agenda, or with none left goes back to play. */
export function proceed(turn: Turn): void {
  const { state, events } = turn;
  const { phase, scenes } = state;
  if (phase.kind === 'story' && !scenes.includes(phase.scene)) scenes.push(phase.scene);
  const next = state.agenda.shift();
  if (!next) return restOrFight(turn);
  enter(state, next);
  if (next.kind === 'won') events.push({ type: 'won' });
  if (next.kind === 'befriended') {
    if (state.friends.length === 0) state.follower = next.creature;
    state.friends.push(next.creature);
    events.push({ type: 'befriended', creature: next.creature });
  }
}

/** Puts on the agenda what the latest answers have earned: new friends, and the offer to leap ahead. */
export function addRewards(state: QuestState): void {
  const { content, progress, agenda } = state;
  if (!content.story) return;
  for (const creature of friendsOf(content, state.learner)) {
    if (!state.friends.includes(creature)) agenda.push({ kind: 'befriended', creature });
  }
  if (!progress.mayLeap && state.level.id !== content.tutorial && !isOnExpedition(state) && isAhead(state)) {
    progress.mayLeap = true;
    agenda.push({ kind: 'leap' });
  }
}
