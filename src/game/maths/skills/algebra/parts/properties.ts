import type { Message } from '../../../../../text/message.ts';
import { bracketed, equation, expression, type Term } from '../../common/equations.ts';

/** The operations that have all three properties. */
export const OPERATIONS = ['add', 'multiply'] as const;
export type Joining = (typeof OPERATIONS)[number];

export const IDENTITY = { add: 0, multiply: 1 };

/** `(a × b) × c` */
export function groupedFirst(a: Term, b: Term, c: Term, operation: Joining): Message {
  return expression(bracketed(expression(a, operation, b)), operation, c);
}

/** `a × (b × c)` */
export function groupedLast(a: Term, b: Term, c: Term, operation: Joining): Message {
  return expression(a, operation, bracketed(expression(b, operation, c)));
}

/** `a × b = b × a`, with `again` written for the second `b`. */
export function swapped(a: number, b: number, operation: Joining, again: Term = b): Message {
  return equation(expression(a, operation, b), expression(again, operation, a));
}

export function ruleOf(property: 'commutative' | 'associative' | 'identity', operation: Joining): Message {
  return { key: `properties.rule.${property}-${operation}` };
}
