import { STEPS } from '../../../../input/actions.ts';
import { type GridEntry, squareName } from '../../../maths/entry.ts';
import { type Edit, toggled } from './edit.ts';

export interface SquaresDraft {
  kind: 'squares';
  entry: GridEntry;
  /** Names, in the order in which they were filled. */
  filled: string[];
  /** The cursor's square, counted row by row. */
  cursor: number;
}

export function nameAt({ columns }: GridEntry, index: number): string {
  return squareName(index % columns, Math.floor(index / columns));
}

/** The cursor starts in the middle, which is nearest to everything. */
export function startSquares(entry: GridEntry): SquaresDraft {
  const cursor = Math.floor(entry.rows / 2) * entry.columns + Math.floor(entry.columns / 2);
  return { kind: 'squares', entry, filled: [], cursor };
}

export function editSquares(draft: SquaresDraft, edit: Edit): SquaresDraft {
  const { entry, filled, cursor } = draft;
  const { columns, rows, given } = entry;
  if (edit.type === 'erase' && filled.length > 0) return { ...draft, filled: filled.slice(0, -1) };
  if (edit.type === 'move') {
    const [across, down] = STEPS[edit.direction];
    const [x, y] = [(cursor % columns) + across, Math.floor(cursor / columns) + down];
    return x >= 0 && y >= 0 && x < columns && y < rows ? { ...draft, cursor: y * columns + x } : draft;
  }
  if (edit.type !== 'pick' || edit.index < 0 || edit.index >= columns * rows) return draft;
  const name = nameAt(entry, edit.index);
  return given.includes(name) ? draft : { ...draft, cursor: edit.index, filled: toggled(filled, name) };
}
