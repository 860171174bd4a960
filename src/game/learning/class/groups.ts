import { own } from '../../../engine/core/own.ts';
import type { Pupil } from '../../../formats/class/class.ts';
import type { MistakeReport, WrongAnswer } from '../../../formats/class/report.ts';
import type { Problem } from '../../maths/problem.ts';
import { isSameResponse } from '../../maths/response.ts';
import type { Skill } from '../../maths/skills.ts';
import { mayBeHigher, OWN_GRADE } from './levels.ts';
import { gridOf, type Cell, type Scheme, type Strand } from './strands.ts';

/** Skills by id. The quest has some of its own, besides the curriculum's. */
export type SkillTable = Record<string, Skill>;

export interface Example {
  problem: Problem;
  response: string;
}

/** One pupil's part in a mistake, over all the skills in which she makes it. */
export interface Member {
  pupil: Pupil;
  shown: number;
  chances: number;
  /** From the skill in which she makes it most, and the newest first. */
  examples: Example[];
}

export interface MistakeGroup {
  mistake: string;
  skills: Skill[];
  members: Member[];
}

/** A wrong answer comes from outside, and is passed over unless its problem can be built and could show this. */
function rebuilt(skill: Skill, mistake: string, { tier, params, response }: WrongAnswer): Example[] {
  if (tier < 1 || tier > skill.tiers || !skill.accepts(params)) return [];
  const problem = skill.build(params, tier);
  const slip = problem.slips.find((other) => other.mistake === mistake);
  // What was typed depends on the pupil's locale, and is only ever shown as text. A pick is drawn.
  const isTyped = ['number', 'fraction', 'columns'].includes(problem.entry.kind);
  return slip && (isTyped || isSameResponse(problem.entry, response, slip.response, 'en'))
    ? [{ problem, response }]
    : [];
}

function addTo(group: MistakeGroup, pupil: Pupil, skill: Skill, seen: MistakeReport): void {
  if (!group.skills.includes(skill)) group.skills.push(skill);
  const member = group.members.find((other) => other.pupil === pupil) ?? {
    pupil,
    shown: 0,
    chances: 0,
    examples: [],
  };
  if (!group.members.includes(member)) group.members.push(member);
  member.shown += seen.shown;
  member.chances += seen.chances;
  member.examples.push(...seen.examples.flatMap((wrong) => rebuilt(skill, seen.mistake, wrong)).reverse());
}

const sightings = ({ members }: MistakeGroup): number => members.reduce((sum, { shown }) => sum + shown, 0);

/** Pupils by the mistake that they share, the largest group first. Mistakes that no skill has are left out. */
export function mistakeGroups(pupils: readonly Pupil[], skills: SkillTable): MistakeGroup[] {
  const groups = new Map<string, MistakeGroup>();
  for (const pupil of pupils) {
    for (const seen of pupil.report.mistakes) {
      const skill = own(skills, seen.skill);
      if (!skill?.mistakes.includes(seen.mistake)) continue;
      const group = groups.get(seen.mistake) ?? { mistake: seen.mistake, skills: [], members: [] };
      groups.set(seen.mistake, group);
      addTo(group, pupil, skill, seen);
    }
  }
  return [...groups.values()].sort(
    (a, b) => b.members.length - a.members.length || sightings(b) - sightings(a),
  );
}

export interface WeakGroup {
  strand: Strand;
  /** The lowest level first. */
  cells: Cell[];
}

/** Pupils under grade level in each standard, the largest group first. */
export function weakGroups(pupils: readonly Pupil[], scheme: Scheme): WeakGroup[] {
  const levelIn = ({ level }: Cell): number => level ?? OWN_GRADE;
  return gridOf(pupils, scheme)
    .map(({ strand, cells }) => ({
      strand,
      cells: cells
        .filter((cell) => levelIn(cell) < OWN_GRADE && !mayBeHigher(cell))
        .sort((a, b) => levelIn(a) - levelIn(b)),
    }))
    .filter(({ cells }) => cells.length > 0)
    .sort((a, b) => b.cells.length - a.cells.length);
}
