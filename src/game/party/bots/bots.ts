import { between, chance, createRandom, pick, type Random } from '../../../engine/core/random.ts';
import { TICKS_PER_SECOND } from '../../../engine/core/rules.ts';
import type { Run } from '../../../engine/core/run.ts';
import { CHOICES } from '../../../formats/party/messages.ts';
import type { Party } from '../rules/party.ts';
import type { Command, PartyEvent, PlayerView, Term, View } from '../rules/types.ts';

export interface Bot {
  /** The chance of an answer in any one second. */
  pace: number;
  /** The chance that it knows the word, or that the AI knows its drawing. */
  skill: number;
}

export const BOTS = {
  perfect: { pace: 0.15, skill: 1 },
  average: { pace: 0.15, skill: 0.5 },
  beginner: { pace: 0.08, skill: 0.3 },
  /** Never knows, but answers at random every second. */
  guesser: { pace: 1, skill: 0 },
} satisfies Record<string, Bot>;

/** The bots at a party, by name, which is also each one's seat. */
export type Guests = Record<string, Bot>;

function answer(
  { word, settings }: View,
  player: PlayerView,
  knows: boolean,
  terms: Term[],
  random: Random,
): Command[] {
  const { seat, sheet } = player;
  if (settings.mode !== 'guess') {
    return [
      { kind: 'inked', seat, sheet, inked: true },
      { kind: 'claim', seat, sheet },
    ];
  }
  if (word?.choices) {
    const index = knows ? word.choices.indexOf(word.id) : between(random, 0, CHOICES - 1);
    return [{ kind: 'choice', seat, sheet, index }];
  }
  const term = terms.find(({ id }) => knows && id === word?.id) ?? pick(random, terms);
  return [{ kind: 'guess', seat, sheet, text: pick(random, term.names) }];
}

/** One second of what the phones and the main screen do, after `events`. A phone that has dropped stays away. */
export function decide(
  view: View,
  events: PartyEvent[],
  guests: Guests,
  terms: Term[],
  random: Random,
): Command[] {
  const verdicts = events.flatMap((event): Command[] => {
    if (event.kind !== 'check') return [];
    const { seat, sheet } = event;
    return [{ kind: 'verdict', seat, sheet, right: chance(random, guests[seat]?.skill ?? 0) }];
  });
  const moves = view.players.flatMap((player): Command[] => {
    const bot = guests[player.seat];
    if (!bot || !player.connected) return [];
    if (view.phase === 'lobby') return [{ kind: 'ready', seat: player.seat, ready: true }];
    if (view.phase !== 'round' || player.standing !== 'playing' || !chance(random, bot.pace)) return [];
    return answer(view, player, chance(random, bot.skill), terms, random);
  });
  return [...verdicts, ...moves, ...(view.phase === 'lobby' ? [{ kind: 'start' } as const] : [])];
}

/** Seats the guests, plays one game, and gives its final view. There must be enough of them for the mode. */
export function play(run: Run<Party>, guests: Guests, seed: number): View {
  const random = createRandom(seed);
  let commands = Object.keys(guests).map((seat): Command => ({ kind: 'hello', seat, name: seat }));
  for (;;) {
    const events = run.advance(run.state.tick + TICKS_PER_SECOND, commands);
    const view = run.view();
    if (view.phase === 'final') return view;
    commands = decide(view, events, guests, run.state.terms, random);
  }
}
