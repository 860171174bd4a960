import { MAX_NAME_LENGTH } from '../../../../formats/player.ts';

const cut = (name: string, length: number): string => [...name].slice(0, length).join('').trim();

/** A name for the game, from one that may be too long for it, or be another player's. */
export function heroName(fullName: string, taken: string[]): string {
  const [first = fullName, ...rest] = fullName.trim().split(/\s+/);
  const initials = rest.map((word) => cut(word, 1));
  const fitting = [fullName, [first, ...initials].join(' '), first].filter(
    (name) => [...name].length <= MAX_NAME_LENGTH,
  );
  const base = fitting[0] ?? cut(first, MAX_NAME_LENGTH);
  const isFree = (name: string): boolean =>
    !taken.some((other) => other.toLowerCase() === name.toLowerCase());
  let name = base;
  for (let n = 2; !isFree(name); n++) name = `${cut(base, MAX_NAME_LENGTH - ` ${n}`.length)} ${n}`;
  return name;
}
