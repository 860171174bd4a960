/** A table's entry under a key from outside, which could be `constructor` or another name that objects inherit. */
export function own<Value>(table: Record<string, Value>, key: string): Value | undefined {
  return Object.prototype.hasOwnProperty.call(table, key) ? table[key] : undefined;
}
