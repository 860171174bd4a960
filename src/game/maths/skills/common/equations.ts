import type { Message } from '../../../../text/message.ts';
import { numeral } from '../../numerals.ts';

export type Operation = 'add' | 'subtract' | 'multiply' | 'divide';
export type Term = number | Message;

/** The letter that stands for an unknown number. */
export const LETTER: Message = { key: 'equation.letter' };

export function expression(left: Term, operation: Operation, right: Term): Message {
  return { key: `equation.${operation}`, params: { left, right } };
}

/** Terms with plus signs between them. */
export function added(terms: readonly Term[]): Message {
  return terms
    .map((term) => (typeof term === 'number' ? numeral(term) : term))
    .reduce((left, right) => expression(left, 'add', right));
}

export function equation(left: Term, right: Term): Message {
  return { key: 'equation.equals', params: { left, right } };
}

export function calculate(left: number, operation: Operation, right: number): number {
  return { add: left + right, subtract: left - right, multiply: left * right, divide: left / right }[
    operation
  ];
}

export function bracketed(inside: Message): Message {
  return { key: 'algebra.brackets', params: { inside } };
}

/** One calculation with its result: `4 × 6 = 24`. */
export function worked(left: number, operation: Operation, right: number): Message {
  return equation(expression(left, operation, right), calculate(left, operation, right));
}
