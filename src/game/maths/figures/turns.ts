import { type Mark, polygon, type Spot } from './figure.ts';

/** By its series, since `Math.sin` differs between JavaScript engines and figures are part of a game's state. */
function sine(degrees: number): number {
  const radians = (((((degrees + 180) % 360) + 360) % 360) - 180) * (Math.PI / 180);
  let term = radians;
  let sum = radians;
  for (let power = 3; power < 20; power += 2) {
    term *= (-radians * radians) / (power * (power - 1));
    sum += term;
  }
  return sum;
}

/** The spot at a distance from another. Angles are in degrees, counterclockwise from the right. */
export function toward([x, y]: Spot, degrees: number, distance: number): Spot {
  // Adding zero turns -0 into 0, which survives JSON.
  const tidy = (value: number): number => Math.round(value * 100) / 100 + 0;
  return [tidy(x + sine(degrees + 90) * distance), tidy(y - sine(degrees) * distance)];
}

/** Spots along part of a circle. */
export function arc(center: Spot, radius: number, from: number, to: number): Spot[] {
  const steps = Math.max(1, Math.ceil(Math.abs(to - from) / 7.5));
  return Array.from({ length: steps + 1 }, (_, i) =>
    toward(center, from + ((to - from) * i) / steps, radius),
  );
}

/** The head of an arrow that points along `way`. */
export function arrowhead(tip: Spot, way: number, size = 6): Mark {
  return polygon([tip, toward(tip, way + 155, size), toward(tip, way - 155, size)], { fill: 'ink' });
}

/** The inside of an angle that opens counterclockwise from `way`. */
export function wedge(vertex: Spot, way: number, angle: number, radius: number): Mark {
  return polygon([vertex, ...arc(vertex, radius, way, way + angle)], { fill: 'third', weight: 'thin' });
}
