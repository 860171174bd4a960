import './party/rooms.ts';
import './party/guards.ts';
import './party/processes.ts';
