import type { Say } from '../../ui/services.ts';

/** A game that lasts until one player is left has no number of rounds. */
export function roundOf(say: Say, round: number, rounds: number | null): string {
  return rounds === null ? say('party.round', { round }) : say('party.round-of', { round, rounds });
}

export function winnerOf(say: Say, players: readonly { name: string; rank: number }[]): string {
  const [winner, ...equals] = players.filter(({ rank }) => rank === 1);
  if (!winner) return say('party.over');
  return equals.length > 0 ? say('party.tie') : say('party.wins', { name: winner.name });
}
