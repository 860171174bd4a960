import { format } from 'prettier';
import type { Table } from './frames.ts';

/** A figure beside what it should be. */
export interface Goal {
  figure: string;
  goal: string;
  measured: string;
  met: boolean;
}

/** What one part of the benchmark has found. */
export interface Findings {
  /** By title. */
  tables: Record<string, Table>;
  goals?: Goal[];
}

export const rounded = (value: number, places: number): number => Number(value.toFixed(places));

export function written(value: number): string {
  return value.toLocaleString('en-US', { maximumFractionDigits: 3 });
}

export function atMost(figure: string, value: number, limit: number, unit: string): Goal {
  return {
    figure,
    goal: `at most ${written(limit)}${unit}`,
    measured: written(value) + unit,
    met: value <= limit,
  };
}

export function atLeast(figure: string, value: number, limit: number, unit: string): Goal {
  return {
    figure,
    goal: `at least ${written(limit)}${unit}`,
    measured: written(value) + unit,
    met: value >= limit,
  };
}

/** One figure from every row. A misspelled name would otherwise pass any goal. */
export function columnOf(table: Table, name: string): number[] {
  return Object.entries(table).map(([row, figures]) => {
    const figure = figures[name];
    if (figure === undefined) throw new Error(`"${row}" has no figure named "${name}".`);
    return figure;
  });
}

function markdown(title: string, head: string[], rows: string[][]): Promise<string> {
  const capital = (text: string): string => text.replace(/^(?!ms\b)[a-z]/, (first) => first.toUpperCase());
  const lines = [
    head.map(capital),
    head.map(() => '---'),
    ...rows.map(([name = '', ...rest]) => [capital(name), ...rest]),
  ];
  const text = `## ${title}\n\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`;
  return format(text, { parser: 'markdown' });
}

export function tableText(title: string, table: Table): Promise<string> {
  const names = [...new Set(Object.values(table).flatMap((figures) => Object.keys(figures)))];
  const rows = Object.entries(table).map(([row, figures]) => [
    row,
    ...names.map((name) => (figures[name] === undefined ? '' : written(figures[name]))),
  ]);
  return markdown(title, ['', ...names], rows);
}

export function goalsText(goals: Goal[]): Promise<string> {
  const rows = goals.map(({ figure, goal, measured, met }) => [
    figure,
    goal,
    measured,
    met ? 'yes' : '**no**',
  ]);
  return markdown('Goals', ['Figure', 'Goal', 'Measured', 'Met'], rows);
}
