// Works out written sums of whole numbers. Fractions, decimals and units are in reading.ts.

export const OPERATIONS = {
  '+': (a, b) => a + b,
  '−': (a, b) => a - b,
  '×': (a, b) => a * b,
  '÷': (a, b) => a / b,
};

export function evaluate(text) {
  const inner = /\(([^()]*)\)/.exec(text);
  if (inner) return evaluate(text.replace(inner[0], evaluate(inner[1])));
  const [, left, sign, right] = /^(.*) ([+−]) (.*)$/.exec(text) ?? /^(.*) ([×÷]) (.*)$/.exec(text) ?? [];
  return sign ? OPERATIONS[sign](evaluate(left), evaluate(right)) : Number(text.replaceAll(',', ''));
}

/** Whether an equation, an inequality or a division with a remainder is true. */
export function isTrue(statement) {
  const [left, sign, right] = statement.split(/ ([=<>]) /);
  if (!right.includes(' R ')) return Math.sign(evaluate(left) - evaluate(right)) === '<=>'.indexOf(sign) - 1;
  const [total, size, groups, over] = statement.split(/ [÷=R] /).map(evaluate);
  return groups * size + over === total && over < size;
}
