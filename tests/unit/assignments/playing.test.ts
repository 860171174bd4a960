import { describe, expect, it } from 'vitest';
import { Run } from '../../../src/engine/core/run.ts';
import { questSaveSchema } from '../../../src/formats/quest-save.ts';
import { EMPTY_SUMMARY } from '../../../src/game/learning/summary.ts';
import { isOnStandard, skillsOf } from '../../../src/game/maths/standards.ts';
import { checkpointOf, restore } from '../../../src/game/quest/rules/checkpoint.ts';
import { excursionTo, hasStrayed } from '../../../src/game/quest/rules/excursion.ts';
import { finishLevel } from '../../../src/game/quest/rules/levels.ts';
import { practiceContent } from '../../../src/game/quest/rules/practice-room.ts';
import { questRules } from '../../../src/game/quest/rules/quest.ts';
import { countingStore } from '../../../src/game/shell/school/assignments/counting.ts';
import { Watched } from '../../../src/game/ui/watched.ts';
import type { Store } from '../../../src/storage/store.ts';
import { handed } from '../../../tools/driver/assignments.ts';
import { questContent, questPack, saveAt } from '../../../tools/driver/seed.ts';
import { Table } from '../quest/table.ts';

const content = questContent();

function setOut(dungeon, save) {
  const { level, stored } = excursionTo(content, dungeon, save);
  const setup = {
    content,
    save,
    goTo: { level },
    learner: EMPTY_SUMMARY,
    locale: 'en',
    today: 0,
    bossTimer: 'off' as const,
  };
  const { state } = new Run(questRules, setup, 1);
  return { state, stored: () => questSaveSchema.parse(stored(checkpointOf(state))) };
}

describe('an excursion to a dungeon', () => {
  const home = saveAt({ level: 'facts-cellar', room: 'exit', progress: { rightAnswers: 4 } });

  it('leaves the child’s own place alone, keeps what she wins, and goes on where it stopped', () => {
    const { state, stored } = setOut('forge', home);
    expect(state.level.id).toBe('forge-twins');
    const room = state.level.exit.room;
    Object.assign(state.progress, { room, visited: [state.level.start, room] });
    state.hero.cents += 500;
    expect(stored()).toMatchObject({
      level: home.level,
      progress: home.progress,
      hero: { cents: home.hero.cents + 500 },
    });
    expect(restore(content, stored()).changed).toBe(false);
    expect(setOut('forge', stored()).state).toMatchObject({
      level: { id: 'forge-twins' },
      progress: { room },
    });
  });

  it('plays on in place if she is in that dungeon already', () => {
    expect(setOut('facts', home).state).toMatchObject({ level: { id: home.level }, progress: home.progress });
  });

  it('leaves a new player her tutorial', () => {
    expect(setOut('stars', null).stored().level).toBe(content.tutorial);
  });

  it('begins the dungeon again once its last rewards are shown', () => {
    const { state, stored } = setOut('stars', home);
    const strays = () =>
      state.agenda.map((phase) => hasStrayed(content, 'stars', { level: state.level.id, phase }));
    for (let level = 0; level < 4; level++) {
      expect(hasStrayed(content, 'stars', { level: state.level.id, phase: { kind: 'explore' } })).toBe(false);
      finishLevel({ state, events: [] });
    }
    expect(state.agenda.map(({ kind }) => kind)).toEqual(['story', 'level-done', 'opening']);
    expect(strays()).toEqual([false, false, false]);
    expect(hasStrayed(content, 'stars', { level: state.level.id, phase: { kind: 'explore' } })).toBe(true);
    expect(stored()).toMatchObject({ level: home.level, progress: home.progress });
    expect(setOut('stars', stored()).state.level.id).toBe('stars-dipper');
  });
});

it('Practice on several standards asks about each of them, and about no other', () => {
  const standards = ['4.NBT.B.6', '4.NF.B.4'];
  const practice = standards.flatMap(skillsOf).map(({ id }) => id);
  const table = new Table(practiceContent(questPack()), { practice, standards });
  const served = [];
  while (served.length < 40) {
    table.do('attack');
    const { problem } = table;
    served.push(
      standards.find(
        (id) => skillsOf(id).some((skill) => skill.id === problem.skill) && isOnStandard(problem, id),
      ),
    );
    table.do({ type: 'answer', typed: problem.answer });
    if (table.phase === 'round-done') table.do('continue');
  }
  expect(new Set(served)).toEqual(new Set(standards));
});

it('an assignment counts answers up to its length, but not the shop’s sums or running out of time', () => {
  const assignment = handed({ problems: 3 });
  const logged = [];
  const store = {
    recordAnswer: async (_, attempt) => void logged.push(attempt.assignment),
  } as unknown as Store;
  const tally = new Watched({ tries: 1, right: 1 });
  const counting = countingStore(store, assignment, tally);
  const attempts: object[] = [
    { skill: 'shop-total', verdict: 'right' },
    { question: 'q', verdict: 'wrong', timedOut: true },
    { question: 'q', verdict: 'wrong' },
    { posed: {}, verdict: 'right' },
    { posed: {}, verdict: 'right' },
  ];
  for (const attempt of attempts) void counting.recordAnswer('ada', attempt as never);
  expect(logged).toEqual([undefined, assignment.id, assignment.id, assignment.id, undefined]);
  expect(tally.value).toEqual({ tries: 3, right: 2 });
});
