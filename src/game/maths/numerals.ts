import type { Message } from '../../text/message.ts';

// Numbers as messages, so that each language writes them its own way. A fraction is drawn stacked.

export function numeral(number: number): Message {
  return { key: 'maths.numeral', params: { number } };
}

/** A part may be the slot for the answer, as in "2/3 = ?/12". */
export function fraction(top: number | Message, bottom: number | Message): Message {
  return { key: 'maths.fraction', params: { top, bottom } };
}

export const ANSWER_SLOT: Message = { key: 'maths.slot' };

/** A count of parts as wholes and the parts left over. */
export function wholesOf(top: number, bottom: number): [wholes: number, rest: number] {
  return [Math.floor(top / bottom), top % bottom];
}

/** Wholes beside a fraction that may be more than 1, as in the "2 5/4" of regrouping. */
export function wholesAnd(whole: number, top: number, bottom: number): Message {
  const part = fraction(top, bottom);
  return whole === 0 ? part : { key: 'maths.mixed', params: { whole, part } };
}

/** The same as a response. */
export function wholesAndText(whole: number, top: number, bottom: number): string {
  if (top === 0) return String(whole);
  return `${whole === 0 ? '' : `${whole} `}${top}/${bottom}`;
}

/** An amount of `top` parts of size 1/`bottom`, as wholes and what is left: `2 1/3`, `2` or `1/3`. */
export function mixed(top: number, bottom: number): Message {
  return top % bottom === 0 ? numeral(top / bottom) : wholesAnd(...wholesOf(top, bottom), bottom);
}

/** The same amount as a response. */
export function mixedText(top: number, bottom: number): string {
  return wholesAndText(...wholesOf(top, bottom), bottom);
}

/** A count of tenths (one place) or hundredths (two) as a response: 50 hundredths is `0.50`. */
export function decimalText(units: number, places: number): string {
  const digits = String(units).padStart(places + 1, '0');
  return places === 0 ? digits : `${digits.slice(0, -places)}.${digits.slice(-places)}`;
}

export function decimal(units: number, places: number): Message {
  const [whole, digits] = decimalText(units, places).split('.');
  return digits ? { key: 'maths.decimal', params: { whole: Number(whole), digits } } : numeral(units);
}

export function money(cents: number): Message {
  return { key: 'maths.money', params: { amount: decimal(cents, 2) } };
}

export function withRemainder(quotient: number, remainder: number): Message {
  return remainder === 0 ? numeral(quotient) : { key: 'maths.remainder', params: { quotient, remainder } };
}

/** A division's result as a response. */
export function remainderText(quotient: number, remainder: number): string {
  return remainder === 0 ? String(quotient) : `${quotient} R ${remainder}`;
}

export function degrees(angle: number): Message {
  return { key: 'maths.degrees', params: { angle } };
}

/** Text that is the same in every language, such as the letter of a point or a square. */
export function symbol(text: string): Message {
  return { key: 'maths.symbol', params: { text } };
}

/** Items with commas between them, or semicolons if a number among them has a comma of its own. */
export function list(items: readonly (Message | number)[]): Message {
  const [first = symbol(''), ...rest] = items.map((item) =>
    typeof item === 'number' ? numeral(item) : item,
  );
  const grouped = [first, ...rest].some(
    ({ key, params }) => key === 'maths.numeral' && Number(params?.number) >= 1000,
  );
  const key = grouped ? 'maths.list-of-large' : 'maths.list';
  return rest.reduce((joined, next) => ({ key, params: { list: joined, next } }), first);
}
