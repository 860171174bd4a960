import type { Pupil } from '../../../formats/class/class.ts';
import type { Message } from '../../../text/message.ts';
import { TOPICS } from '../../maths/skills.ts';
import { skillsOf, STANDARDS } from '../../maths/standards.ts';
import { evidenceIn, spreadOf, type Evidence, type Spread } from './levels.ts';

/** The ways of dividing the curriculum. */
export const SCHEMES = ['common-core', 'massachusetts', 'topics'] as const;
export type Scheme = (typeof SCHEMES)[number];

/** A standard or a topic. */
export interface Strand {
  /** A standard's id. A topic has none. */
  standard: string | null;
  title: Message;
  skills: string[];
}

/** Each has problems on two standards, and a report cannot tell which were asked. So they count in topics only. */
const STRADDLERS = ['area-model', 'fraction-stories'];

function skillsCountedIn(standard: string): string[] {
  return skillsOf(standard)
    .map(({ id }) => id)
    .filter((id) => !STRADDLERS.includes(id));
}

export function strandsOf(scheme: Scheme): Strand[] {
  if (scheme === 'topics') {
    return Object.entries(TOPICS).map(([topic, skills]) => ({
      standard: null,
      title: { key: `topic.${topic}` },
      skills: skills.map(({ id }) => id),
    }));
  }
  // Times tables belong to third grade's standards, and a fourth-grade teacher wants them first.
  const frameworks = scheme === 'common-core' ? ['common-core-3', scheme] : [scheme];
  return frameworks
    .flatMap((wanted) => STANDARDS.filter(({ framework }) => framework === wanted))
    .map(({ id, title }) => ({ standard: id, title, skills: skillsCountedIn(id) }));
}

export interface Cell extends Evidence {
  pupil: Pupil;
}

/** A class in one strand. */
export interface Column {
  strand: Strand;
  /** In the order of the pupils. */
  cells: Cell[];
  spread: Spread;
}

export function columnOf(pupils: readonly Pupil[], strand: Strand): Column {
  const cells = pupils.map((pupil) => ({ ...evidenceIn(pupil.report, strand.skills), pupil }));
  return { strand, cells, spread: spreadOf(cells) };
}

export function gridOf(pupils: readonly Pupil[], scheme: Scheme): Column[] {
  return strandsOf(scheme).map((strand) => columnOf(pupils, strand));
}

export function isBegun({ cells }: Column): boolean {
  return cells.some(({ tries }) => tries > 0);
}
