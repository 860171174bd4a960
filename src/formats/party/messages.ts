import * as z from 'zod/mini';
import { drawingSchema, inkSchema } from './ink.ts';

export const MOST_SEATS = 8;
export const MOST_NAME_LENGTH = 16;
export const MOST_GUESS_LENGTH = 40;
export const MOST_INKS_AT_ONCE = 20;
export const MOST_GUESSES_SHOWN = 12;
export const CHOICES = 4;

/** `draw`: players draw and the AI guesses. `royale`: the same, with knockouts. `guess`: the AI draws. */
export const MODES = ['draw', 'royale', 'guess'] as const;
export const PHASES = ['lobby', 'starting', 'round', 'results', 'final'] as const;
/** `waiting` is for one who came in the middle of a round or of a battle royale. */
export const STANDINGS = ['playing', 'right', 'missed', 'out', 'waiting'] as const;

const count = z.int().check(z.gte(0), z.lte(1_000_000));
/** Room for a character that takes two code units. */
const text = (most: number): z.ZodMiniString => z.string().check(z.maxLength(2 * most));

/** What a phone says to the main screen. `sheet` ties it to one round, so that a late one is dropped. */
export const fromPhoneSchema = z.discriminatedUnion('kind', [
  /** Sent at every connection. With no name, it asks for the seat that this phone already has. */
  z.object({
    kind: z.literal('hello'),
    name: z.nullable(text(MOST_NAME_LENGTH)),
    /** What the guest reads, so that the main screen can give the words to pick from in it too. */
    language: z.optional(text(MOST_NAME_LENGTH)),
  }),
  z.object({ kind: z.literal('ready'), ready: z.boolean() }),
  z.object({
    kind: z.literal('ink'),
    sheet: count,
    inks: z.array(inkSchema).check(z.maxLength(MOST_INKS_AT_ONCE)),
  }),
  /** The whole drawing, after a connection in which some ink may have been lost. */
  z.object({ kind: z.literal('drawing'), sheet: count, drawing: drawingSchema }),
  /** The phone's guesser has named the word. The main screen looks at the strokes for itself. */
  z.object({ kind: z.literal('claim'), sheet: count }),
  z.object({ kind: z.literal('guess'), sheet: count, text: text(MOST_GUESS_LENGTH) }),
  z.object({ kind: z.literal('choice'), sheet: count, index: z.int().check(z.gte(0), z.lt(CHOICES)) }),
  z.object({ kind: z.literal('leave') }),
]);

/** All that one phone may know. While the AI draws, nothing here holds the word, even after the round. */
export const seatViewSchema = z.object({
  mode: z.enum(MODES),
  phase: z.enum(PHASES),
  paused: z.boolean(),
  round: count,
  /** Null in a battle royale, which lasts until one is left. */
  rounds: z.nullable(count),
  /** Rises whenever this phone's canvas is to be wiped. */
  sheet: count,
  /** Whether the canvas takes ink. */
  open: z.boolean(),
  /** Until the phase ends, at the time of sending. */
  msLeft: z.nullable(count),
  name: text(MOST_NAME_LENGTH),
  /** From 0 to 7: the seat's animal and color. */
  avatar: count,
  ready: z.boolean(),
  standing: z.enum(STANDINGS),
  /** In this round, from 1, once right. */
  place: z.nullable(count),
  gained: count,
  points: count,
  rank: count,
  players: count,
  /** The id of the word to draw. */
  prompt: z.nullable(text(MOST_GUESS_LENGTH)),
  /** While the AI draws: how many letters each part of the word has. */
  blanks: z.nullable(z.array(count).check(z.maxLength(8))),
  /** Whether to pick among the four words on the main screen, in place of typing. */
  picks: z.boolean(),
  /** This phone's latest guesses. The text is left out wherever it would hold the word, or is unkind. */
  guesses: z
    .array(
      z.object({
        text: z.nullable(text(MOST_GUESS_LENGTH)),
        /** `hasty` was not judged: it came too soon after others, or was a list of words. */
        verdict: z.enum(['right', 'close', 'wrong', 'filtered', 'hasty']),
      }),
    )
    .check(z.maxLength(MOST_GUESSES_SHOWN)),
});

/** `unknown` answers a `hello` with no name from a phone that has no seat. */
const REFUSALS = ['unknown', 'full', 'locked', 'removed', 'name-taken', 'name-unfit'] as const;

export const toPhoneSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('view'), view: seatViewSchema }),
  z.object({
    kind: z.literal('refused'),
    why: z.enum(REFUSALS),
    /** A made-up name that is free. */
    offer: z.nullable(text(MOST_NAME_LENGTH)),
  }),
  /** The main screen's copy of the drawing, for a phone that has reloaded. */
  z.object({ kind: z.literal('drawing'), sheet: count, drawing: drawingSchema }),
]);

export type Mode = (typeof MODES)[number];
export type Phase = (typeof PHASES)[number];
export type Standing = (typeof STANDINGS)[number];
export type Refusal = (typeof REFUSALS)[number];
export type FromPhone = z.infer<typeof fromPhoneSchema>;
export type ToPhone = z.infer<typeof toPhoneSchema>;
export type SeatView = z.infer<typeof seatViewSchema>;
