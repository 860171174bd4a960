import './reports.css';

export { Comparison } from './comparison.tsx';
export { Exports } from './exports.tsx';
export { StandardsGrid } from './grid.tsx';
export { Overview } from './overview.tsx';
export { PupilPage } from './pupil.tsx';
export { loadSampleClasses } from './sample.ts';
