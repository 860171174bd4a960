import { range } from '../../../../engine/core/numbers.ts';

export function factorsOf(number: number): number[] {
  return range(1, number).filter((factor) => number % factor === 0);
}

export function isPrime(number: number): boolean {
  return factorsOf(number).length === 2;
}

export function commonFactor(first: number, second: number): number {
  return second === 0 ? first : commonFactor(second, first % second);
}

export function commonMultiple(numbers: readonly number[]): number {
  return numbers.reduce((common, number) => (common * number) / commonFactor(common, number), 1);
}
