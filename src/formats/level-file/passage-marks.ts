import { type Direction, DIRECTIONS } from '../../engine/core/grid.ts';
import { KEYS, type Passage } from '../level.ts';
import { Names, wordsOf } from './names.ts';
import type { Problems } from './problems.ts';
import type { Line } from './sections.ts';

export interface PassageMark extends Omit<Passage, 'to'> {
  is: 'passage';
  /** The only direction in which it can be walked. */
  oneWay?: Direction;
}

export const DOOR: PassageMark = { is: 'passage', kind: 'door', lock: null };
export const ARCHWAY: PassageMark = { ...DOOR, kind: 'arch' };
export const SECRET: PassageMark = { ...DOOR, kind: 'secret' };

export const ARROWS = new Map<string, Direction>([
  ['^', 'north'],
  ['>', 'east'],
  ['v', 'south'],
  ['<', 'west'],
]);

const ON_THE_PAGE: Record<Direction, string> = { north: 'up', east: 'right', south: 'down', west: 'left' };

export const DIRECTION_NAMES = new Names(
  DIRECTIONS.flatMap((way) => [[way, way] as const, [ON_THE_PAGE[way], way] as const]),
);
export const KEY_NAMES = Names.of(KEYS);

const PASSAGE_WORD = /^(?:door|doorway|gate|lock|locked|arch|archway|passage|passageway|wall)s?$/;
const FILLER =
  /^(?:a|an|the|with|by|to|for|that|which|is|and|or|plain|open(?:s|ed)?|needs?|requires?|keys?|going|leading|only)$/;
const SECRET_WORD = /^(?:secret|hidden|cracked)$/;
const SEAL_WORD = /^(?:seal|sealed|puzzle)$/;
const ONE_WAY = /\bone[\s\p{Pd}]?way\b/iu;

export function namesPassage(text: string): boolean {
  return wordsOf(text).some((word) => PASSAGE_WORD.test(word) || SECRET_WORD.test(word));
}

/** The passage that a legend line describes, or null if the line has a problem. */
export function readPassage(entry: Line & { mark: string }, problems: Problems): PassageMark | null {
  const { line, text } = entry;
  const words = wordsOf(text.replace(ONE_WAY, ' '));
  const has = (pattern: RegExp): boolean => words.some((word) => pattern.test(word));
  const mark = { ...(has(SECRET_WORD) ? SECRET : has(/^arch/) ? ARCHWAY : DOOR) };
  let named = words.filter((word) =>
    [PASSAGE_WORD, FILLER, SECRET_WORD, SEAL_WORD].every((pattern) => !pattern.test(word)),
  );

  if (has(SEAL_WORD)) mark.sealed = true;
  if (ONE_WAY.test(text)) {
    const [way = ARROWS.get(entry.mark.toLowerCase()), other] = new Set(
      named.flatMap((word) => DIRECTION_NAMES.find(word) ?? []),
    );
    if (!way || other) {
      problems.add(line, 'one-way-needs-direction');
      return null;
    }
    mark.oneWay = way;
    named = named.filter((word) => !DIRECTION_NAMES.find(word));
  }
  // "Locked with a puzzle" asks for no key.
  if (named.length === 0 && !has(mark.sealed ? /^key/ : /^(?:lock|key)/)) return mark;

  const [lock, ...others] = new Set(named.map((word) => KEY_NAMES.find(word)));
  if (lock && others.length === 0) return { ...mark, lock };
  const unknown = named.filter((word) => !KEY_NAMES.find(word)).join(' ');
  if (unknown) KEY_NAMES.reportUnknown(problems, line, 'unknown-key', unknown);
  else problems.add(line, 'lock-needs-one-key');
  return null;
}

/** A long passage has all that its marks say. One that is locked, sealed or one-way is a door. */
export function combined(marks: PassageMark[], line: number, problems: Problems): PassageMark {
  const [lock = null, otherLock] = new Set(marks.flatMap((mark) => mark.lock ?? []));
  const [oneWay, otherWay] = new Set(marks.flatMap((mark) => mark.oneWay ?? []));
  const sealed = marks.some((mark) => mark.sealed);
  const has = (kind: Passage['kind']): boolean => marks.some((mark) => mark.kind === kind);
  if (otherLock) problems.add(line, 'two-locks');
  if (otherWay) problems.add(line, 'two-arrows');
  if (!lock && !oneWay && !sealed) return has('secret') ? SECRET : has('arch') ? ARCHWAY : DOOR;
  if (has('secret')) problems.add(line, 'secret-door');
  return { ...DOOR, lock, ...(sealed && { sealed }), ...(oneWay && { oneWay }) };
}
