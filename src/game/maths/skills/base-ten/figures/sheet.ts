import type { Message } from '../../../../../text/message.ts';
import { type Figure, label, line, type Mark, type Spot, spotsOf } from '../../../figures/figure.ts';
import { numeral, symbol } from '../../../numerals.ts';
import { digitsOf } from '../places/digits.ts';

const COLUMN = 13;
const CARRY_ROW = 9;
const NOTE_WIDTH = 48;

/** Squared paper on which a written method is set out, a row at a time from the top. */
export class Sheet {
  private readonly marks: Mark[] = [];
  private readonly places: number;
  private readonly row: number;
  private depth = 1;
  private noted = false;

  /** `places` counts the columns, those for signs included. */
  constructor(places: number, row = 13) {
    this.places = places;
    this.row = row;
  }

  /** Starts a row with a number whose last digit is in the place `from`. */
  write(number: number, from = 0): this {
    this.depth += this.row;
    digitsOf(number).forEach((digit, place) => this.put(String(digit), from + place));
    return this;
  }

  /** Adds a sign or a digit to the latest row. */
  put(text: string, place: number): this {
    this.marks.push(label(this.spot(place), symbol(text), { size: this.row - 1.5 }));
    return this;
  }

  /** Says, beside the latest row, where it came from. */
  note(text: Message): this {
    this.noted = true;
    this.marks.push(label(this.spot(-0.9), text, { anchor: 'start', tone: 'first' }));
    return this;
  }

  /** A row of small numbers by place, with null for a gap. A row with nothing in it takes no room. */
  above(numbers: readonly (number | null)[], crossedOut = false): this {
    if (numbers.every((number) => number === null)) return this;
    this.depth += CARRY_ROW;
    numbers.forEach((number, place) => {
      if (number === null) return;
      const spot: Spot = [this.spot(place)[0], this.depth - CARRY_ROW / 2];
      this.marks.push(label(spot, numeral(number), { tone: 'second' }));
      if (crossedOut) this.slash(spot, 3);
    });
    return this;
  }

  crossOut(place: number): this {
    this.slash(this.spot(place), 4.5);
    return this;
  }

  /** Draws a line under the latest row, from one place up to another. */
  rule(from = 0, to = this.places - 1): this {
    const end = (place: number): Spot => [this.spot(place)[0], this.depth];
    this.marks.push(line([end(to + 0.5), end(from - 0.5)]));
    return this;
  }

  gap(height: number): this {
    this.depth += height;
    return this;
  }

  /** Draws the upright of a division bracket in the latest row, to the left of a place. */
  upright(place: number): this {
    const [x] = this.spot(place + 0.5);
    this.marks.push(line(spotsOf(x, this.depth - this.row, x, this.depth)));
    return this;
  }

  /** Marks a digit of the latest row as brought down, with an arrow in the row above it. */
  broughtDown(place: number): this {
    const [x, y] = this.spot(place);
    const tip: Spot = [x, y - this.row / 2 - 1];
    const barb = (side: number): Spot => [x + side * 2, tip[1] - 3];
    const style = { stroke: 'first' } as const;
    this.marks.push(line([[x, tip[1] - this.row + 3], tip], style), line([barb(-1), tip, barb(1)], style));
    return this;
  }

  figure(description: Message): Figure {
    const width = this.places * COLUMN + 2 + (this.noted ? NOTE_WIDTH : 0);
    return { width, height: this.depth + 1, marks: this.marks, description };
  }

  private spot(place: number): Spot {
    return [1 + (this.places - place - 0.5) * COLUMN, this.depth - this.row / 2];
  }

  private slash([x, y]: Spot, reach: number): void {
    const ends = spotsOf(x - reach, y + reach, x + reach, y - reach);
    this.marks.push(line(ends, { stroke: 'second', weight: 'thin' }));
  }
}
