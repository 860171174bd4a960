/**
 * Close to e to the power x, by squaring, which unlike `Math.exp` gives the same in every engine. Each further
 * squaring halves the error. `x` must be above minus 2 to the power `squarings`.
 */
export function exponential(x: number, squarings = 10): number {
  let power = 1 + x / (1 << squarings);
  for (let i = 0; i < squarings; i++) power *= power;
  return power;
}
