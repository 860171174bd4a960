import { clamp } from '../../engine/core/numbers.ts';

import * as z from 'zod/mini';

// A sequential likelihood-ratio test of each mistake in each skill: "she has this mistake" against "her
// misses fall at random".

/** How often a child who has a mistake shows it, when a problem lets her. */
const SHOWN_IF_HELD = 0.8;
const ODDS_TO_NAME = 1000;
const FEWEST_TO_NAME = 3;
/** The odds are kept within limits, so that a new mistake is noticed and a mended one is dropped. */
const MOST_ODDS = 10_000;
const ODDS_TO_DROP = 10;
/** The child is taken to miss at least this often by accident, and to have done so on a few problems already. */
const USUAL_MISS_RATE = 0.25;
const USUAL_WEIGHT = 6;
/** No skill has so many, but an imported file could. */
const MOST_MISTAKES = 32;

export const suspicionSchema = z.object({
  mistake: z.string(),
  /** Answers to problems that could have shown it, how many of them were wrong, and how many showed it. */
  chances: z.int(),
  missed: z.int(),
  shown: z.int(),
  odds: z.number(),
  named: z.boolean(),
});
export type Suspicion = z.infer<typeof suspicionSchema>;

interface History {
  tries: number;
  right: number;
  suspicions: Suspicion[];
}

interface Sighting {
  telling: { mistake: string; byAccident: number }[];
  wrong: boolean;
  mistake: string | null;
  luck: number;
}

/** Judged by the problems in which the mistake had no part, and never worse than picking blindly. */
function missRate({ tries, right }: History, { chances, missed }: Suspicion, luck: number): number {
  const rate = (tries - right - missed + USUAL_MISS_RATE * USUAL_WEIGHT) / (tries - chances + USUAL_WEIGHT);
  return clamp(rate, USUAL_MISS_RATE, 1 - luck);
}

function weigh(before: Suspicion, { wrong, mistake }: Sighting, shownByChance: number): Suspicion {
  const showed = wrong && mistake === before.mistake;
  const byChance = Math.min(SHOWN_IF_HELD, shownByChance);
  const ratio = showed ? SHOWN_IF_HELD / byChance : (1 - SHOWN_IF_HELD) / (1 - byChance);
  const odds = clamp(before.odds * ratio, 1, MOST_ODDS);
  const shown = before.shown + Number(showed);
  return {
    mistake: before.mistake,
    chances: before.chances + 1,
    missed: before.missed + Number(wrong),
    shown,
    odds,
    named: before.named ? odds > ODDS_TO_DROP : odds >= ODDS_TO_NAME && shown >= FEWEST_TO_NAME,
  };
}

export function addToSuspicions(history: History, sighting: Sighting): Suspicion[] {
  const suspicions = new Map(history.suspicions.map((suspicion) => [suspicion.mistake, suspicion]));
  for (const { mistake, byAccident } of sighting.telling) {
    const before = suspicions.get(mistake) ?? {
      mistake,
      chances: 0,
      missed: 0,
      shown: 0,
      odds: 1,
      named: false,
    };
    suspicions.set(mistake, weigh(before, sighting, missRate(history, before, sighting.luck) * byAccident));
  }
  return [...suspicions.values()].slice(0, MOST_MISTAKES);
}

/** Seen lately, but not yet often enough to be sure. */
export function isSuspected({ odds, named }: Suspicion): boolean {
  return odds > 1 && !named;
}
