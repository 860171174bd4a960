import type { Assignment, Work } from '../../../formats/class/assignment.ts';
import type { PackLabel } from '../../../storage/question-packs.ts';
import type { Message } from '../../../text/message.ts';
import type { Services } from '../../ui/services.ts';

function workName(work: Work, packs: readonly PackLabel[], text: Services['text']): Message {
  if (work.kind === 'standards') {
    const [first, ...more] = work.standards;
    const title = { key: `standard.${first}` };
    return more.length === 0 && text.has(title.key)
      ? { key: 'assign.standard', params: { id: work.standards.join(), title } }
      : { key: 'assign.named', params: { title: work.standards.join(', ') } };
  }
  if (work.kind === 'dungeon') {
    const [name, topic] = [{ key: `dungeon.${work.dungeon}` }, { key: `dungeon.${work.dungeon}.topic` }];
    return text.has(name.key)
      ? { key: 'assign.dungeon', params: { name, topic } }
      : { key: 'assign.kind.dungeon' };
  }
  if (work.pack === null) return { key: 'assign.bank' };
  const pack = packs.find(({ id }) => id === work.pack);
  return pack
    ? { key: 'assign.pack', params: { title: pack.title, count: pack.count } }
    : { key: 'assign.kind.pack' };
}

export function sayWork(work: Work, packs: readonly PackLabel[], text: Services['text']): string {
  return text.text(workName(work, packs, text));
}

export function sayAssignment(
  { title, work }: Assignment,
  packs: readonly PackLabel[],
  text: Services['text'],
): string {
  return title || sayWork(work, packs, text);
}
