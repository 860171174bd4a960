/** A finger that slips, or a count that is off, lands this close to the answer. */
const NEAR = 2;
/** No child works out a product beyond the tables by mistake. */
const LARGEST_PRODUCT = 144;

/** A wrong answer, unless it is so like an ordinary slip (1, 2 or 10 off) that it would prove nothing. */
export function unlessNear(wrong: number, right: number): number | null {
  const off = Math.abs(wrong - right);
  return off <= NEAR || off === 10 ? null : wrong;
}

/** What subtracting gives, where the child should find how many of `size` make the total. */
export function subtractsInstead(size: number, rows: number): number | null {
  return unlessNear(size * rows - size, rows);
}

/** What multiplying the two numbers on show gives, where the child should divide one by the other. */
export function multipliesInstead(size: number, rows: number): number | null {
  const product = size * rows * size;
  return product > LARGEST_PRODUCT ? null : unlessNear(product, rows);
}
