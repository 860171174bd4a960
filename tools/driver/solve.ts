/** One entry for each way that a fact is worded. A `?` stands for the answer's slot. */
const KINDS: [wording: RegExp, work: (a: number, b: number) => number][] = [
  [/^(\d+) × (\d+) = \?$/, (a, b) => a * b],
  [/^(\d+) ÷ (\d+) = \?$/, (a, b) => a / b],
  [/^(\d+) × \? = (\d+)$/, (a, b) => b / a],
];

export const isFact = (problem: string): boolean => KINDS.some(([wording]) => wording.test(problem.trim()));

/** Works a fact out from its words alone, sharing nothing with the code that set it. */
export function solve(problem: string): string {
  for (const [wording, work] of KINDS) {
    const [, a, b] = wording.exec(problem.trim()) ?? [];
    if (a && b) return String(work(Number(a), Number(b)));
  }
  throw new Error(`The test player cannot work out "${problem}".`);
}
