import type { Message } from '../../text/message.ts';
import type { Figure } from './figures/figure.ts';
import type { Form } from './grade.ts';

// Every way of answering gives its response as text, which is what is judged and recorded.

/** The number pad. Responses: `45000`, `0.75`, `3.50` for money, `7 R 2`. */
export interface NumberEntry {
  kind: 'number';
  form: Extract<Form, 'whole' | 'decimal' | 'money' | 'remainder'>;
  /** Written after the slot, such as "cm". */
  unit?: Message;
}

/** Slots for the top and the bottom, and for the wholes if the form allows any. Responses: `3/4`, `2 1/3`. */
export interface FractionEntry {
  kind: 'fraction';
  form: Extract<Form, 'fraction' | 'simplest' | 'mixed' | 'any'>;
  unit?: Message;
}

/** A written method, filled in digit by digit with its carries. The response is the result: `408`, `31 R 2`. */
export interface ColumnsEntry {
  kind: 'columns';
  operation: 'add' | 'subtract' | 'multiply' | 'divide';
  top: number;
  bottom: number;
}

/** A marker on a number line. The response is the tick's place, counting from `0`. */
export interface LineEntry {
  kind: 'line';
  /** What each tick stands for. At most 25. */
  ticks: Message[];
  /** The places of the ticks whose names are shown. */
  labeled: number[];
}

/** Parts to shade. The response is how many are shaded, whichever they are. */
export interface ShadeEntry {
  kind: 'shade';
  /** `things` is a collection. `grid` is ten rows of ten, or ten strips. */
  shape: 'bar' | 'circle' | 'things' | 'grid';
  /** In each whole. */
  parts: number;
  wholes: number;
}

export interface Card {
  /** Letters and digits. It is the same wherever the card is dealt. */
  id: string;
  label: Message;
  /** At most 60 x 44. The label of a card with a figure is a letter. */
  figure?: Figure;
}

/** Three to five cards to put in order. The response is their ids in that order: `b,c,a`. */
export interface OrderEntry {
  kind: 'order';
  cards: Card[];
  /** What the two ends of the row are called, such as "least" and "greatest". */
  first: Message;
  last: Message;
}

/** One of two to four cards. The response is its id. */
export interface ChoiceEntry {
  kind: 'choice';
  cards: Card[];
}

/** An arm to turn over a protractor, in steps of five degrees. The response is the angle: `65`. */
export interface ProtractorEntry {
  kind: 'protractor';
  /** The way that the angle's other arm points. */
  base: 'right' | 'left';
}

/** Squares to fill on a grid. The response is their names, by column and then row: `B2 B3 C2`. */
export interface GridEntry {
  kind: 'grid';
  /** At most 12 by 8. */
  columns: number;
  rows: number;
  /** The squares that are filled already, and cannot be changed. */
  given: string[];
  /** A dashed line along the grid lines, this many squares from the left or the top. */
  mirror?: { across: 'columns' | 'rows'; line: number };
  /** A dot where two grid lines cross, counted in squares from the top left. */
  pivot?: { x: number; y: number };
}

export type Entry =
  | NumberEntry
  | FractionEntry
  | ColumnsEntry
  | LineEntry
  | ShadeEntry
  | OrderEntry
  | ChoiceEntry
  | ProtractorEntry
  | GridEntry;

export const WHOLE_NUMBER: NumberEntry = { kind: 'number', form: 'whole' };
export const PROTRACTOR_STEP = 5;

const LETTER_A = 65;

/** A, B, C and so on, from 0. */
export function letter(place: number): string {
  return String.fromCharCode(LETTER_A + place);
}

/** A square's name, from its column and row counted from 0: `A1` is the top left. */
export function squareName(x: number, y: number): string {
  return `${letter(x)}${y + 1}`;
}

export function squareAt(name: string): { x: number; y: number } {
  return { x: name.charCodeAt(0) - LETTER_A, y: Number(name.slice(1)) - 1 };
}

/** The response that fills these squares. */
export function gridResponse(squares: readonly string[]): string {
  return [...new Set(squares)].sort().join(' ');
}

/** How many responses there are to pick among, or null if there are too many for luck to matter. */
export function optionCount(entry: Entry): number | null {
  switch (entry.kind) {
    case 'choice':
      return entry.cards.length;
    case 'order':
      return entry.cards.reduce((ways, _, i) => ways * (i + 1), 1);
    case 'line':
      return entry.ticks.length - entry.labeled.length;
    case 'shade':
      return entry.parts * entry.wholes;
    default:
      return null;
  }
}
