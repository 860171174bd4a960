/** The whole numbers from `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, i) => first + i);
}

export function factorsOf(number: number): number[] {
  return range(1, number).filter((factor) => number % factor === 0);
}

export function isPrime(number: number): boolean {
  return factorsOf(number).length === 2;
}
