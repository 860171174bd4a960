import '../reports/reports.css';
import './lessons.css';

export { Lessons } from './lessons.tsx';
