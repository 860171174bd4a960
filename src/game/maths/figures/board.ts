import type { Entry } from '../entry.ts';
import type { Figure } from './figure.ts';
import { gridFigure } from './grid.ts';
import { numberLine } from './number-line.ts';
import { partsFigure } from './parts.ts';
import { protractorFigure } from './protractor.ts';

/** The drawing on which an answer is made, showing a response (empty for none). Null if there is no drawing. */
export function boardOf(entry: Entry, response = ''): Figure | null {
  const place = response === '' ? null : Number(response);
  switch (entry.kind) {
    case 'line':
      return numberLine(entry, place);
    case 'shade':
      return partsFigure(entry, place ?? 0);
    case 'protractor':
      return protractorFigure(entry.base, place);
    case 'grid':
      return gridFigure(entry, response.split(' ').filter(Boolean));
    default:
      return null;
  }
}
