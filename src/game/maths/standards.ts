import type { Message } from '../../text/message.ts';
import type { Problem } from './problem.ts';
import { type Skill, SKILLS } from './skills.ts';
import { STORIES } from './skills/fractions/working/stories.ts';

/** `common-core-3` holds the third-grade standards that fourth grade's work leans on. */
export type Framework = 'massachusetts' | 'common-core' | 'common-core-3';

export interface Standard {
  id: string;
  framework: Framework;
  /** A few words of our own, and not the standard's text. */
  title: Message;
}

const IDS: Record<Framework, string[]> = {
  massachusetts: [
    ...['4.N.3', '4.N.4', '4.N.5', '4.N.6', '4.N.9', '4.N.11', '4.N.12', '4.N.14'],
    ...['4.G.1', '4.G.3', '4.G.4', '4.G.7', '4.G.9', '4.M.2'],
  ],
  'common-core': [
    ...['4.OA.A.1', '4.OA.A.2', '4.OA.A.3', '4.OA.B.4', '4.OA.C.5'],
    ...['4.NBT.A.1', '4.NBT.A.2', '4.NBT.A.3', '4.NBT.B.4', '4.NBT.B.5', '4.NBT.B.6'],
    ...['4.NF.A.1', '4.NF.A.2', '4.NF.B.3', '4.NF.B.4', '4.NF.C.5', '4.NF.C.6', '4.NF.C.7'],
    ...['4.MD.A.1', '4.MD.A.2', '4.MD.A.3', '4.MD.B.4', '4.MD.C.5', '4.MD.C.6', '4.MD.C.7'],
    ...['4.G.A.1', '4.G.A.2', '4.G.A.3'],
  ],
  'common-core-3': ['3.OA.A.4', '3.OA.B.5', '3.OA.C.7', '3.NBT.A.3', '3.NF.A.1', '3.NF.A.2'],
};

/** A framework's name is the message `framework.ID`. */
export const FRAMEWORKS = Object.keys(IDS) as Framework[];

export const STANDARDS: Standard[] = FRAMEWORKS.flatMap((framework) =>
  IDS[framework].map((id) => ({ id, framework, title: { key: `standard.${id}` } })),
);

const MOST_SUGGESTIONS = 8;

/** The skills that teach a standard, in the order of teaching. */
export function skillsOf(standard: string): Skill[] {
  return Object.values(SKILLS).filter((skill) => skill.standards.includes(standard));
}

/** The two frameworks stop at different sizes of number, and their skills are shared. */
function isWithinRange({ entry, params }: Problem, standard: string): boolean {
  if (standard === '4.N.5') return params.ones === 0;
  if (standard === '4.N.6') {
    const { amount, start, step, tick } = params;
    return Number(amount ?? Number(start) + Number(step) * Number(tick)) < 100;
  }
  if (entry.kind !== 'columns') return true;
  const { operation, top, bottom } = entry;
  if (standard === '4.NBT.B.5') return bottom < 10 || top < 100;
  return !standard.startsWith('4.N.') || top < (operation === 'multiply' ? 1000 : 100_000);
}

/** Whether a problem from one of a standard's skills is on that standard. Two skills lie across a pair of them. */
export function isOnStandard(problem: Problem, standard: string): boolean {
  const { skill, params } = problem;
  if (skill === 'area-model') return standard === (params.kind === 'divide' ? '4.NBT.B.6' : '4.NBT.B.5');
  if (skill !== 'fraction-stories') return isWithinRange(problem, standard);
  const multiplies = STORIES[params.story as keyof typeof STORIES].action === 'repeat';
  return standard === (multiplies ? '4.NF.B.4' : '4.NF.B.3');
}

/** An id's pieces, without a prefix before the grade or the letter of a clause after the number. */
function piecesOf(typed: string): string[] {
  const id = typed
    .trim()
    .toUpperCase()
    .replace(/^(CCSS|MATH|CONTENT|CC|MA|[\s.-])+/, '')
    .replace(/(\d)\.?[A-D]$/, '$1');
  return id.match(/\d+|[A-Z]+/g) ?? [];
}

/**
 * The standard that a teacher means. A Common Core id may lack its cluster's letter, as `4.NBT.5` does.
 * `4.G.1` and `4.G.3` could then be either framework's, and are Massachusetts', whose full ids they are.
 */
export function findStandard(typed: string): Standard | null {
  const wanted = piecesOf(typed).join('.');
  const searched = /^\s*CC/i.test(typed)
    ? STANDARDS.filter(({ framework }) => framework !== 'massachusetts')
    : STANDARDS;
  return (
    searched.find(({ id }) => id === wanted) ??
    searched.find(({ id }) => id.replace(/^(\d\.[A-Z]+)\.[A-Z]\./, '$1.') === wanted) ??
    null
  );
}

/** What an unknown id may have meant: those of its domain with its number, or else all of that domain. */
export function suggestStandards(typed: string): Standard[] {
  const pieces = piecesOf(typed);
  const domain = pieces.find((piece) => /[A-Z]/.test(piece));
  const near = STANDARDS.filter(({ id }) => id.split('.')[1] === domain);
  const numbered = near.filter(({ id }) => pieces.length > 2 && id.endsWith(`.${pieces[pieces.length - 1]}`));
  return (numbered.length > 0 ? numbered : near).slice(0, MOST_SUGGESTIONS);
}
