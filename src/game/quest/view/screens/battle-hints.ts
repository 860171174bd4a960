import { erasesWithBack, type Hint } from '../../../ui/hint-bar.tsx';
import type { Services } from '../../../ui/services.ts';
import type { Phase } from '../../rules/state.ts';

const MAP: Hint = { action: 'square', label: 'hint.map' };
const PAUSE: Hint = { action: 'x', label: 'hint.pause' };
const HINT: Hint = { action: 'square', label: 'hint.hint' };
const BACK: Hint = { action: 'x', label: 'hint.back' };

function problemHints({ device, mode }: Services['hands']['value'], typed: string, hinted: boolean): Hint[] {
  const hint = hinted ? [] : [HINT];
  if (device === 'touch') return [BACK, ...hint, { action: 'pause', label: 'hint.pause' }];
  if (mode === 'pc')
    return [
      { action: 'digits', label: 'hint.type' },
      { action: 'check', label: 'hint.attack' },
      ...hint,
      BACK,
    ];
  return [
    { action: 'check', label: 'hint.press' },
    erasesWithBack(device) && typed !== '' ? { action: 'x', label: 'hint.erase' } : BACK,
    ...hint,
    { action: 'circle', label: 'hint.attack' },
  ];
}

/** Only the buttons that do something at this moment of a battle. */
export function battleHints(
  phase: Phase,
  hands: Services['hands']['value'],
  typed: string,
  hinted: boolean,
): Hint[] {
  switch (phase.kind) {
    case 'problem':
      return problemHints(hands, typed, hinted);
    case 'choose':
      return [{ action: 'move', label: 'hint.move' }, { action: 'check', label: 'hint.choose' }, MAP, PAUSE];
    case 'lesson':
      return [{ action: 'check', label: 'battle.got-it' }, PAUSE];
    default:
      return [MAP, PAUSE];
  }
}
