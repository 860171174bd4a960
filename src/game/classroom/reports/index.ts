// The shared rules come first, so that a page's own can outweigh them.
import './reports.css';
import './example.css';
import './overview.css';
import './grid.css';
import './pupil.css';
import './comparison.css';

export { Comparison } from './comparison.tsx';
export { Exports } from './exports.tsx';
export { StandardsGrid } from './grid.tsx';
export { Overview } from './overview.tsx';
export { PupilPage } from './pupil.tsx';
export { loadSampleClasses } from './sample.ts';
