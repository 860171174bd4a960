import type { ChoiceEntry, OrderEntry } from '../../../maths/entry.ts';
import { type Edit, toggled } from './edit.ts';

export interface CardsDraft {
  kind: 'cards';
  entry: ChoiceEntry | OrderEntry;
  /** The ids of the cards that are picked, in order. A choice has one at most. */
  picked: string[];
}

export function editCards(draft: CardsDraft, edit: Edit): CardsDraft {
  const { entry, picked } = draft;
  if (edit.type === 'erase' && picked.length > 0) return { ...draft, picked: picked.slice(0, -1) };
  const id = edit.type === 'pick' && entry.cards[edit.index]?.id;
  if (!id) return draft;
  return { ...draft, picked: entry.kind === 'choice' ? [id] : toggled(picked, id) };
}
