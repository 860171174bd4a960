import '../reports/reports.css';
import '../reports/example.css';
import './lessons.css';

export { Lessons } from './lessons.tsx';
