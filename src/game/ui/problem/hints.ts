import { erasesWithBack, type Hint } from '../hint-bar.tsx';
import type { Services } from '../services.ts';
import type { Answering } from './answering.ts';
import { canErase, type Draft, isTyped } from './drafts/draft.ts';

type Hands = Services['hands']['value'];

const ERASE: Hint = { action: 'x', label: 'hint.erase' };
const TYPE: Hint = { action: 'digits', label: 'hint.type' };
export const PRESS: Hint = { action: 'check', label: 'hint.press' };
export const BACK: Hint = { action: 'x', label: 'hint.back' };
export const UNDO: Hint = { action: 'x', label: 'answering.undo' };
export const PAUSE: Hint = { action: 'pause', label: 'hint.pause' };

export function helpHint(hinted: boolean): Hint {
  return { action: 'square', label: hinted ? 'hint.steps' : 'hint.hint' };
}

/** A finger works the problem on the screen, and needs buttons only for the ways out of it. */
export function touchHints(hinted: boolean): Hint[] {
  return [BACK, helpHint(hinted), PAUSE];
}

function notesHints(notes: string, { device, mode }: Hands): Hint[] {
  const done: Hint = { action: 'x', label: 'answering.done' };
  if (device === 'touch') return [done];
  if (mode === 'pc') return [TYPE, { action: 'check', label: 'answering.new-line' }, done];
  return [PRESS, ...(erasesWithBack(device) && notes !== '' ? [ERASE] : []), { ...done, action: 'circle' }];
}

function workHint({ kind }: Draft): Hint {
  if (kind === 'pointer' || kind === 'shade') return { action: 'move', label: 'hint.move' };
  if (kind === 'squares') return { action: 'check', label: 'answering.fill' };
  return kind === 'cards' ? { action: 'check', label: 'answering.pick' } : PRESS;
}

/** What each button does while a problem is up. */
export function answeringHints(answering: Answering, hands: Hands, submitLabel: string): Hint[] {
  const { draft, hinted, jotting, notes } = answering;
  if (jotting) return notesHints(notes, hands);
  if (hands.device === 'touch') return touchHints(hinted);
  const help = helpHint(hinted);
  const work = workHint(draft);
  if (hands.mode === 'pc' && (isTyped(draft) || work.action === 'move'))
    return [isTyped(draft) ? TYPE : work, { action: 'check', label: submitLabel }, help, BACK];
  const erases = erasesWithBack(hands.device) && canErase(draft);
  return [work, erases ? ERASE : BACK, help, { action: 'circle', label: submitLabel }];
}
