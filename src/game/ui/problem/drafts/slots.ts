import type { FractionEntry, NumberEntry } from '../../../maths/entry.ts';
import { type Edit, isDigit } from './edit.ts';

export type SlotName = 'number' | 'quotient' | 'remainder' | 'whole' | 'top' | 'bottom';

/** A typed answer: one slot for a number, and more for a remainder or a fraction. */
export interface SlotsDraft {
  kind: 'slots';
  entry: NumberEntry | FractionEntry;
  names: SlotName[];
  values: Partial<Record<SlotName, string>>;
  cursor: SlotName;
}

const HOLDS: Record<SlotName | 'decimal' | 'money', RegExp> = {
  number: /^\d{0,7}$/,
  decimal: /^\d{0,4}(\.\d{0,3})?$/,
  money: /^\d{0,4}(\.\d{0,2})?$/,
  quotient: /^\d{0,5}$/,
  remainder: /^\d{0,2}$/,
  whole: /^\d{0,3}$/,
  top: /^\d{0,3}$/,
  bottom: /^\d{0,3}$/,
};

function namesOf({ kind, form }: SlotsDraft['entry']): [SlotName, ...SlotName[]] {
  if (kind === 'number') return form === 'remainder' ? ['quotient', 'remainder'] : ['number'];
  return form === 'fraction' ? ['top', 'bottom'] : ['whole', 'top', 'bottom'];
}

export function startSlots(entry: SlotsDraft['entry']): SlotsDraft {
  const names = namesOf(entry);
  return { kind: 'slots', entry, names, values: {}, cursor: entry.form === 'simplest' ? 'top' : names[0] };
}

function goTo(draft: SlotsDraft, cursor: SlotName | undefined): SlotsDraft {
  return cursor && cursor !== draft.cursor && draft.names.includes(cursor) ? { ...draft, cursor } : draft;
}

function write(draft: SlotsDraft, text: string): SlotsDraft {
  const { entry, values, cursor } = draft;
  const before = values[cursor] ?? '';
  const value = before === '' && text === '.' ? '0.' : before + text;
  const holds = HOLDS[entry.form === 'decimal' || entry.form === 'money' ? entry.form : cursor];
  return holds.test(value) ? { ...draft, values: { ...values, [cursor]: value } } : draft;
}

function type(draft: SlotsDraft, text: string): SlotsDraft {
  const { names, values, cursor } = draft;
  if (isDigit(text) || text === '.') return write(draft, text);
  if (text === 'r') return goTo(draft, 'remainder');
  // Only what follows a first number shows whether it was the wholes or the top, so it may have to move.
  if (text === '/' && cursor === 'whole' && !values.top) {
    return values.whole
      ? { ...draft, values: { ...values, whole: '', top: values.whole }, cursor: 'bottom' }
      : goTo(draft, 'top');
  }
  if (text === '/') return goTo(draft, cursor === 'bottom' ? 'top' : 'bottom');
  if (text !== ' ') return draft;
  // The space after the R in "7 R 2" must not lead back to the quotient.
  if (cursor === 'remainder' && values.quotient && !values.remainder) return draft;
  if (draft.entry.form === 'simplest' && cursor === 'top' && values.top && !values.whole && !values.bottom)
    return { ...draft, values: { whole: values.top } };
  return goTo(draft, names[(names.indexOf(cursor) + 1) % names.length]);
}

function erase(draft: SlotsDraft): SlotsDraft {
  const { names, values } = draft;
  const cursor = [draft.cursor, ...[...names].reverse()].find((name) => values[name]);
  return cursor ? { ...draft, cursor, values: { ...values, [cursor]: values[cursor]?.slice(0, -1) } } : draft;
}

export function editSlots(draft: SlotsDraft, edit: Edit): SlotsDraft {
  const { names, cursor } = draft;
  switch (edit.type) {
    case 'text':
      return type(draft, edit.text);
    case 'erase':
      return erase(draft);
    case 'pick':
      return goTo(draft, names[edit.index]);
    case 'move':
      return goTo(draft, names[names.indexOf(cursor) + (['left', 'up'].includes(edit.direction) ? -1 : 1)]);
    default:
      return draft;
  }
}

/** A half-written fraction is given as it stands, so that the child is asked to finish it. */
export function slotsResponse({ values }: SlotsDraft): string {
  const { number = '', quotient = '', remainder, whole = '', top = '', bottom = '' } = values;
  if (remainder) return `${quotient} R ${remainder}`;
  if (bottom || (whole && top)) return `${whole} ${top}/${bottom}`.trim();
  return number.replace(/\.$/, '') + quotient + whole + top;
}
