import type { Message } from '../../../../../text/message.ts';
import { equation, expression, LETTER, type Term, worked } from '../../common/equations.ts';

export const UNKNOWNS = ['larger', 'smaller', 'by'] as const;

/** Two amounts. The larger is `by` times as many as the smaller, or `by` more. */
export interface Comparison {
  kind: 'times' | 'more';
  smaller: number;
  by: number;
  unknown: (typeof UNKNOWNS)[number];
}

export function amountsOf({ kind, smaller, by }: Comparison): Record<Comparison['unknown'], number> {
  return { smaller, by, larger: kind === 'times' ? smaller * by : smaller + by };
}

export function withUnknownAs(comparison: Comparison, sign: Message): Record<Comparison['unknown'], Term> {
  return { ...amountsOf(comparison), [comparison.unknown]: sign };
}

/** The comparison as an equation, with a letter for what is unknown. */
export function equationOf(comparison: Comparison): Message {
  const { larger, smaller, by } = withUnknownAs(comparison, LETTER);
  const right =
    comparison.kind === 'times' ? expression(by, 'multiply', smaller) : expression(smaller, 'add', by);
  return equation(larger, right);
}

export function comparisonHint({ kind, unknown }: Comparison): Message {
  return { key: `comparison.hint.${kind}-${unknown}` };
}

/** Where the problem comes with bars, they stand in for the equation with a letter. */
export function comparisonSteps(comparison: Comparison, pictured: boolean): Message[] {
  const { kind, unknown } = comparison;
  const { larger, smaller, by } = amountsOf(comparison);
  const [forward, back] =
    kind === 'times' ? (['multiply', 'divide'] as const) : (['add', 'subtract'] as const);
  const sum = {
    larger: kind === 'times' ? worked(by, forward, smaller) : worked(smaller, forward, by),
    smaller: worked(larger, back, by),
    by: worked(larger, back, smaller),
  }[unknown];
  return [
    { key: `comparison.means.${kind}-${unknown}`, params: { larger, smaller, by } },
    ...(pictured ? [] : [{ key: 'algebra.use-letter', params: { equation: equationOf(comparison) } }]),
    { key: `comparison.solve.${unknown === 'larger' ? forward : back}`, params: { sum } },
  ];
}

/** What a child answers who takes "times as many" for "more", or the other way about. */
export function asOtherKind(comparison: Comparison): number | null {
  const { kind, unknown } = comparison;
  const { larger, smaller, by } = amountsOf(comparison);
  const answers =
    kind === 'times'
      ? { larger: smaller + by, smaller: larger - by, by: larger - smaller }
      : { larger: smaller * by, smaller: larger / by, by: larger / smaller };
  return Number.isInteger(answers[unknown]) ? answers[unknown] : null;
}

/** What a child answers who follows the words "times" or "more" when it is the smaller amount that is unknown. */
export function backwards(comparison: Comparison): number | null {
  const { larger, by } = amountsOf(comparison);
  if (comparison.unknown !== 'smaller') return null;
  return comparison.kind === 'times' ? larger * by : larger + by;
}
