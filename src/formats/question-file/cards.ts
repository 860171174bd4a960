import type { Message } from '../../text/message.ts';
import { namesSides } from './card-headings.ts';
import type { Draft, Findings } from './findings.ts';
import { because, MOST_QUESTIONS, Refusal, tooMany } from './problems.ts';
import type { Separators } from './separators.ts';

interface Sides {
  term: string;
  definition: string;
}

export interface Card extends Sides {
  line: number;
  /** What a spreadsheet did to one of its sides. */
  damage?: Message | null;
}

const WRONG_OPTIONS = 3;
/** How many other cards are looked at for each one, which keeps the work linear. */
const REACH = 24;

/** Splits each card once, as a definition may hold either separator. A part with no term goes on the card before. */
export function cardsOf(text: string, { sides, cards: between }: Separators): Card[] {
  const cards: Card[] = [];
  let line = 1;
  for (const part of text.split(between)) {
    const at = part.indexOf(sides);
    const lead = part.slice(0, part.length - part.trimStart().length);
    const first = line + lead.split('\n').length - 1;
    const last = cards[cards.length - 1];
    if (at >= 0)
      cards.push({ line: first, term: part.slice(0, at), definition: part.slice(at + sides.length) });
    else if (last?.definition) last.definition += between + part;
    else cards.push({ line: first, term: part, definition: '' });
    line += (part + between).split('\n').length - 1;
    if (cards.length > 2 * MOST_QUESTIONS) throw new Refusal(tooMany());
  }
  const trimmed = (side: string): string => {
    const whole = side.trim();
    return (whole.endsWith(between) ? whole.slice(0, -between.length) : whole)
      .split('\n')
      .map((line) => line.trimEnd())
      .join('\n')
      .trim();
  };
  return cards.map((card) => ({ ...card, term: card.term.trim(), definition: trimmed(card.definition) }));
}

const folded = (text: string): string => text.toLowerCase();

/** Gives a function that asks a card's term, with its definition among others that are not right for that term. */
export function cardDrafts(cards: Sides[]): (card: Sides) => Draft | Message {
  const whole = cards.filter(({ term, definition }) => term && definition);
  const pairs = new Set(whole.map(({ term, definition }) => `${folded(term)}\0${folded(definition)}`));
  const pool = [...new Map(whole.map(({ definition }) => [folded(definition), definition]))];
  const places = new Map(pool.map(([key], place) => [key, place]));
  return ({ term, definition }) => {
    if (!term || !definition) return because('half-card');
    const own = places.get(folded(definition)) ?? 0;
    const options = [definition];
    for (let step = 1; step < Math.min(pool.length, REACH) && options.length <= WRONG_OPTIONS; step++) {
      const [key, other = ''] = pool[(own + step) % pool.length] ?? [];
      if (!pairs.has(`${folded(term)}\0${key}`)) options.push(other);
    }
    if (options.length === 1) return because('lone-card');
    return { kind: 'choice', prompt: term, options, answer: 0, ordered: false };
  };
}

/** In a set that teaches the names of languages, the second card looks as much like a heading as the first. */
function withoutHeading(cards: Card[]): Card[] {
  const [first, second] = cards.filter(({ term, definition }) => term && definition);
  const isHeading = (card: Card | undefined): boolean => !!card && namesSides(card.term, card.definition);
  return isHeading(first) && !isHeading(second) ? cards.filter((card) => card !== first) : cards;
}

export function readCards(all: Card[], findings: Findings): void {
  const cards = withoutHeading(all);
  const draftOf = cardDrafts(cards);
  const first = cards.findIndex(({ definition, damage }) => definition || damage);
  cards.forEach((card, i) => {
    const words = card.term || card.definition;
    // Lines above the first card are a heading.
    if (words && i < first) findings.remark({ line: card.line }, words, because('stray-text'));
    else if (words || card.damage) findings.add({ line: card.line }, words, card.damage ?? draftOf(card));
  });
}
