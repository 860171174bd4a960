import type { Message } from '../../../../../text/message.ts';

export type Operation = 'add' | 'subtract' | 'multiply' | 'divide';
export type Term = number | Message;

/** The letter that stands for an unknown number. */
export const LETTER: Message = { key: 'algebra.letter' };

export function calculate(left: number, operation: Operation, right: number): number {
  return { add: left + right, subtract: left - right, multiply: left * right, divide: left / right }[
    operation
  ];
}

export function expression(left: Term, operation: Operation, right: Term): Message {
  return { key: `algebra.${operation}`, params: { left, right } };
}

export function bracketed(inside: Message): Message {
  return { key: 'algebra.brackets', params: { inside } };
}

export function equation(left: Term, right: Term): Message {
  return { key: 'algebra.equals', params: { left, right } };
}

/** One calculation with its result: `4 × 6 = 24`. */
export function worked(left: number, operation: Operation, right: number): Message {
  return equation(expression(left, operation, right), calculate(left, operation, right));
}

/** Whole sentences, one after another. */
export function sentences(opening: Message, ...rest: Message[]): Message {
  return rest.reduce((first, next) => ({ key: 'maths.sentences', params: { first, next } }), opening);
}
