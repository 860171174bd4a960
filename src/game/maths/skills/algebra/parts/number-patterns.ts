import type { Message } from '../../../../../text/message.ts';
import { WHOLE_NUMBER } from '../../../entry.ts';
import { list } from '../../../numerals.ts';
import type { Question } from '../../../problem.ts';
import { choice } from '../../common/cards.ts';
import { insist } from '../../common/draw.ts';
import { calculate, worked } from '../../common/equations.ts';
import { sentences } from '../../common/words.ts';
import { jumps } from '../figures/arches.ts';
import { soPick } from './cards.ts';

export const RULES = ['add', 'subtract', 'multiply'] as const;

/** A first term and a rule, with the place of the term that is asked for, counting from 1. */
export interface Pattern {
  rule: (typeof RULES)[number];
  start: number;
  step: number;
  place: number;
}

const LARGEST_TERM = 9999;
/** Beyond this place, listing every term is slower than counting the jumps. */
const LAST_LISTED = 7;

export function termAt({ rule, start, step }: Pattern, place: number): number {
  let term = start;
  for (let i = 1; i < place; i++) term = calculate(term, rule, step);
  return term;
}

function termsOf(pattern: Pattern, count: number): number[] {
  const terms = Array.from({ length: count }, (_, i) => termAt(pattern, i + 1));
  insist(
    terms.every((term) => term >= 0 && term <= LARGEST_TERM),
    'terms from 0 to 9,999',
  );
  return terms;
}

function ruleOf({ rule, start, step }: Pattern): Message {
  return { key: `patterns.rule.${rule}`, params: { start, step } };
}

export function nextTerm(pattern: Pattern): Question {
  const { rule, step, place } = pattern;
  insist(rule !== 'multiply' && place <= LAST_LISTED, 'a few equal jumps');
  const terms = termsOf(pattern, place);
  const last = termAt(pattern, place - 1);
  return {
    prompt: sentences(ruleOf(pattern), {
      key: 'patterns.ask.next',
      params: { terms: list(terms.slice(0, -1)) },
    }),
    ...(rule === 'add' && { figure: jumps(terms, true) }),
    entry: WHOLE_NUMBER,
    answer: String(termAt(pattern, place)),
    hint: { key: 'patterns.hint.next' },
    steps: [
      { key: 'patterns.last', params: { last } },
      { key: 'patterns.once-more', params: { sum: worked(last, rule, step) } },
    ],
  };
}

/** How to reach a later term, ending on `so`. */
export function stepsToTerm(pattern: Pattern, so: Message): Message[] {
  const { rule, start, step, place } = pattern;
  const terms = termsOf(pattern, place);
  const count = place - 1;
  const jumpCount = { key: 'patterns.jumps', params: { count } };
  if (rule === 'multiply' || place <= LAST_LISTED) {
    return [jumpCount, { key: 'patterns.listed', params: { terms: list(terms) } }, so];
  }
  return [
    jumpCount,
    { key: 'patterns.all-jumps', params: { sum: worked(count, 'multiply', step) } },
    { key: 'patterns.from-start', params: { sum: worked(start, rule, count * step) } },
    so,
  ];
}

export function laterTerm(pattern: Pattern): Question {
  const { place } = pattern;
  const term = termAt(pattern, place);
  return {
    prompt: sentences(ruleOf(pattern), { key: 'patterns.ask.term', params: { place } }),
    entry: WHOLE_NUMBER,
    answer: String(term),
    workspace: true,
    hint: { key: 'patterns.hint.term' },
    steps: stepsToTerm(pattern, { key: 'patterns.so-term', params: { place, term } }),
  };
}

/** Something that is true of every term, though the rule does not say so. */
export function feature(pattern: Pattern, deal: number): Question {
  const { rule, start, step } = pattern;
  insist(
    rule === 'add' && start % step !== 0,
    'a rule that adds, from a start that is no multiple of its step',
  );
  const parity = start % 2 === 0 ? 'even' : 'odd';
  const answer = step % 2 === 1 ? 'turns' : parity;
  const card = (id: string): Message => ({ key: `patterns.card.${id}`, params: { step } });
  const labels = { even: card('even'), odd: card('odd'), turns: card('turns'), multiples: card('multiples') };
  return {
    prompt: sentences(ruleOf(pattern), { key: 'patterns.ask.feature' }),
    entry: choice(labels, deal),
    answer,
    workspace: true,
    hint: { key: 'patterns.hint.feature' },
    steps: [
      { key: 'patterns.listed', params: { terms: list(termsOf(pattern, 5)) } },
      { key: `patterns.why.${answer}`, params: { start, step } },
      soPick(labels[answer]),
    ],
    picture: jumps(termsOf(pattern, 5), false),
  };
}
