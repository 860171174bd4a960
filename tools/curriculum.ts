import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { createRandom, hashText } from '../src/engine/core/random.ts';
import type { Entry } from '../src/game/maths/entry.ts';
import type { Problem } from '../src/game/maths/problem.ts';
import { describeResponse } from '../src/game/maths/response.ts';
import { makeProblem, type Skill, SKILLS, TOPICS } from '../src/game/maths/skills.ts';
import { type Framework, FRAMEWORKS, skillsOf, STANDARDS } from '../src/game/maths/standards.ts';
import { createFormatter } from '../src/text/format.ts';
import type { Message } from '../src/text/message.ts';
import { readMessages } from './messages.ts';

// Writes docs/curriculum.md from the skills, or the file that is named: npm run curriculum -- [FILE]

const DOC = fileURLToPath(new URL('../docs/curriculum.md', import.meta.url));
const formatter = createFormatter(readMessages('en', 'maths/'), 'en');

const WAYS: Record<Entry['kind'], string> = {
  number: 'number pad',
  fraction: 'fraction slots',
  columns: 'columns',
  line: 'number line',
  shade: 'shading',
  order: 'ordering',
  choice: 'choice',
  protractor: 'protractor',
  grid: 'grid',
};

function say(message: Message): string {
  return formatter
    .text(message)
    .replaceAll('{answer}', '___')
    .replace(/[\\*_<>[\]$|]/g, '\\$&');
}

const link = (skill: string): string => `[${skill}](#${skill})`;

function framework(name: Framework): string {
  const rows = STANDARDS.filter((standard) => standard.framework === name).map(({ id, title }) => {
    const skills = skillsOf(id).map((skill) => link(skill.id));
    return `- **${id}** ${say(title)}: ${skills.join(', ')}`;
  });
  return [`### ${say({ key: `framework.${name}` })}`, '', ...rows].join('\n');
}

function example({ tier, grade, prompt, figure, entry, answer }: Problem): string {
  const cards = 'cards' in entry ? entry.cards : [];
  const pictured = figure ?? cards.some((card) => card.figure);
  const way = `${WAYS[entry.kind]}${pictured ? ', with a picture' : ''}`;
  const choices = cards.length > 0 ? ` (${cards.map(({ label }) => say(label)).join('; ')})` : '';
  return `${tier}. Grade ${grade.toFixed(1)}, ${way}: ${say(prompt)}${choices} Answer: **${say(describeResponse(entry, answer))}**`;
}

function skillSection({ id, standards, prerequisites, grades, mistakes }: Skill): string {
  // Each example has a seed of its own, so that a change to one skill leaves the others' as they were.
  const tiers = grades.map((_, i) =>
    example(makeProblem(id, i + 1, createRandom(hashText(`${id} ${i + 1}`)))),
  );
  const named = mistakes.map((mistake) => `- ${say({ key: `mistake.${mistake}.name` })} (\`${mistake}\`)`);
  const buildsOn = prerequisites.length > 0 ? ` Builds on ${prerequisites.map(link).join(', ')}.` : '';
  return [
    `### ${id}`,
    `**${say({ key: `skill.${id}` })}.** Standards: ${standards.join(', ')}.${buildsOn}`,
    tiers.join('\n'),
    ...(named.length > 0 ? ['Named mistakes:', named.join('\n')] : []),
  ].join('\n\n');
}

const skills = Object.values(SKILLS);
const tierCount = skills.reduce((sum, { tiers }) => sum + tiers, 0);
const mistakeCount = new Set(skills.flatMap(({ mistakes }) => mistakes)).size;

const sections = [
  '# Curriculum',
  '`npm run curriculum` generates this page from `src/game/maths/skills/`, and a test fails when it is out of date.',
  `There are ${skills.length} skills with ${tierCount} tiers among them, and ${mistakeCount} named mistakes. A tier's grade is the school grade at which such a problem is usually met: 3.5 is halfway through third grade. Each tier is shown with one example, and may ask in other ways too. To print problems, see [worksheets](worksheets.md).`,
  'The problems, hints, steps and grades are model-written. Tests check the answers; no teacher has reviewed the wording, and it has not been tried in a classroom.',
  '## Standards',
  "The mapping from standards to skills is our own, not an official one, and the titles are our summaries. The Massachusetts ids are those of the state's framework from before the Common Core.",
  ...FRAMEWORKS.map(framework),
  ...Object.entries(TOPICS).flatMap(([topic, taught]) => [
    `## ${say({ key: `topic.${topic}` })}`,
    ...taught.map(skillSection),
  ]),
];

writeFileSync(
  process.argv[2] ?? DOC,
  await format(sections.join('\n\n'), { ...(await resolveConfig(DOC)), filepath: DOC }),
);
