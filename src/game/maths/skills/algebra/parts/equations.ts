import type { Message } from '../../../../../text/message.ts';
import { equation, expression, type Operation } from '../../common/equations.ts';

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
