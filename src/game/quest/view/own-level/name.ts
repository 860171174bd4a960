import type { Level } from '../../../../formats/level.ts';
import type { Message } from '../../../../text/message.ts';

/** A file that gives its level no name is read as `untitled`. */
export function ownLevelName({ name }: Level): Message {
  return name === 'untitled' ? { key: 'level.untitled' } : { key: 'level.own', params: { name } };
}
