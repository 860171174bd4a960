const PODIUM_POINTS = [5, 3, 2];

/** `place` counts from 1, and is null for a miss. */
export function pointsFor(place: number | null): number {
  return place === null ? 0 : (PODIUM_POINTS[place - 1] ?? 1);
}

/** From 1. Equals share a rank, and use up those after it: 1, 1, 3. */
export function ranksOf(points: readonly number[]): number[] {
  return points.map((own) => 1 + points.filter((other) => other > own).length);
}
