import type { Message } from '../../../../text/message.ts';
import { type Skill, TOPICS } from '../../../maths/skills.ts';
import { FRAMEWORKS, skillsOf, STANDARDS } from '../../../maths/standards.ts';

/** What can be fought on or printed: a skill, or a standard with all the skills that teach it. */
export interface Subject {
  id: string;
  kind: 'skill' | 'standard';
  title: Message;
  skills: Skill[];
}

/** The skills of a topic, or the standards of a framework. */
export interface Shelf {
  id: string;
  kind: Subject['kind'];
  title: Message;
  subjects: Subject[];
}

export const skillName = (id: string): Message => ({ key: `skill.${id}` });

export function topicShelves(): Shelf[] {
  return Object.entries(TOPICS).map(([id, skills]) => ({
    id,
    kind: 'skill',
    title: { key: `topic.${id}` },
    subjects: skills.map((skill) => ({
      id: skill.id,
      kind: 'skill',
      title: skillName(skill.id),
      skills: [skill],
    })),
  }));
}

export function frameworkShelves(): Shelf[] {
  return FRAMEWORKS.map((framework) => ({
    id: framework,
    kind: 'standard',
    title: { key: `framework.${framework}` },
    subjects: STANDARDS.filter((standard) => standard.framework === framework).map(({ id, title }) => ({
      id,
      kind: 'standard',
      title,
      skills: skillsOf(id),
    })),
  }));
}

export function skillsOn({ subjects }: Shelf): Skill[] {
  return [...new Set(subjects.flatMap(({ skills }) => skills))];
}
