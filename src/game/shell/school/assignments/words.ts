import type { Assignment, Work } from '../../../../formats/class/assignment.ts';
import { CODED_DUNGEONS, CODED_STANDARDS } from '../../../../formats/class/assignment-tables.ts';
import type { Message } from '../../../../text/message.ts';
import type { Services } from '../../../ui/services.ts';

export async function loadWords(services: Services): Promise<void> {
  await Promise.all(
    ['school-text', 'maths-text', 'quest-text'].map((pack) => services.phrasebook.load(pack)),
  );
}

/** A newer server may set work that this release does not have. */
export function isKnown(work: Work): boolean {
  if (work.kind === 'standards') return work.standards.every((id) => CODED_STANDARDS.includes(id));
  return work.kind === 'pack' || CODED_DUNGEONS.includes(work.dungeon);
}

/** A standard goes by its title, since its id would show a child a grade level. */
export function nameOfWork(work: Work): Message {
  if (!isKnown(work)) return { key: 'title.assignment' };
  if (work.kind === 'dungeon') return { key: `dungeon.${work.dungeon}` };
  if (work.kind === 'pack') return { key: 'title.quiz' };
  const first = { key: `standard.${work.standards[0]}` };
  const more = work.standards.length - 1;
  return more === 0 ? first : { key: 'assignment.and-more', params: { first, more } };
}

export function nameOf({ title, work }: Assignment): Message {
  return title === '' ? nameOfWork(work) : { key: 'assignment.named', params: { title } };
}
