import { describe, expect, it } from 'vitest';
import { formatter, read, textOf, vocabulary } from './helpers.ts';

describe('docs/levels.md', () => {
  const page = textOf('docs/levels.md');
  const [example, output, original] = [...page.matchAll(/```text\n([^]*?)```/g)].map((match) => match[1]);

  it('has a usable example', () => {
    expect(read(example)).toMatchObject({ problems: [], solvable: true, level: { id: 'the-practice-hall' } });
  });

  it("has a usable example in the original game's format", () => {
    expect(read(original)).toMatchObject({ problems: [], rooms: 4, level: { theme: 'ice' } });
  });

  it('shows a real message', () => {
    const [{ line, message }] = read(example.replace('split slime', 'spilt slime')).problems;
    expect(output).toBe(`my-level.txt:${line}: ${formatter.text(message)}\n`);
  });

  it('names every creature, item and theme that a level can use', () => {
    for (const id of [vocabulary.creatures, vocabulary.items, vocabulary.themes].flatMap(Object.keys))
      expect(page).toContain(id.replace(/-/g, ' '));
  });
});
