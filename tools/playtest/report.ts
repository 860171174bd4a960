import { TICKS_PER_SECOND } from '../../src/engine/core/rules.ts';

/** Figures by row and then by column. */
export type Table = Record<string, Record<string, number>>;

export interface Report {
  /** A row for each bot, with at least `runs` and `wins`. */
  bots: Table;
  /** More tables for a reader, by their titles. */
  details?: Record<string, Table>;
}

export type Playtest = (seeds: number) => Report;

/** The mean of no items is 0. */
export function mean<T>(items: readonly T[], figure: (item: T) => number): number {
  return items.reduce((sum, item) => sum + figure(item), 0) / Math.max(1, items.length);
}

export function rounded(row: Record<string, number>): Record<string, number> {
  return mapValues(row, (value) => Number(value.toFixed(3)));
}

export function minutesOf(ticks: number): number {
  return ticks / (60 * TICKS_PER_SECOND);
}

export function mapValues<From, To>(
  named: Record<string, From>,
  change: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(named).map(([name, value]) => [name, change(value)]));
}
