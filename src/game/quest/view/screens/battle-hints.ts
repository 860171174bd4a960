import type { Hint } from '../../../ui/hint-bar.tsx';
import type { Phase } from '../../rules/state.ts';

const MAP: Hint = { action: 'square', label: 'hint.map' };
const PAUSE: Hint = { action: 'x', label: 'hint.pause' };

/** Only the buttons that do something at this moment of a battle. A problem has hints of its own. */
export function battleHints(phase: Phase): Hint[] {
  switch (phase.kind) {
    case 'choose':
      return [{ action: 'move', label: 'hint.move' }, { action: 'check', label: 'hint.choose' }, MAP, PAUSE];
    case 'lesson':
      return [{ action: 'check', label: 'answering.got-it' }, PAUSE];
    default:
      return [MAP, PAUSE];
  }
}
