import { quartersBetween } from '../../../src/engine/core/grid.ts';
import { Run } from '../../../src/engine/core/run.ts';
import { readLevel } from '../../../src/formats/level-file/read.ts';
import { questSaveSchema } from '../../../src/formats/quest-save.ts';
import { EMPTY_SUMMARY } from '../../../src/game/learning/summary.ts';
import { SKILLS } from '../../../src/game/maths/skills.ts';
import { firstDungeon } from '../../../src/game/quest/rules/content.ts';
import { questRules } from '../../../src/game/quest/rules/quest.ts';
import { buildQuestPack } from '../../../tools/quest-pack.ts';

/** The tests' own creatures and items, so that balancing the game breaks no test of the rules. */
const CATALOG = {
  creatures: {
    gnat: { health: 1, power: 1, coins: 2, favors: [] },
    rat: { health: 2, power: 1, coins: 5, favors: ['division-facts'] },
    ogre: { health: 500, power: 4, coins: 20, favors: [] },
    king: { health: 3, power: 2, coins: 100, favors: [], boss: { seconds: 10 } },
  },
  items: {
    potion: { effect: 'heal', amount: 3 },
    buckler: { effect: 'shield', amount: 2 },
    pepper: { effect: 'power', amount: 2 },
  },
  themes: { gate: {} },
};

/** A dungeon from level files, whose ids are `level-1` and so on unless a file gives its own. */
export function dungeon(...texts) {
  const levels = texts.map((text, i) => {
    const id = text.includes('Id:') ? '' : `Id: level-${i + 1}\n`;
    const { level, problems } = readLevel(id + text, { ...CATALOG, skills: SKILLS });
    if (!level) throw new Error(JSON.stringify(problems));
    return level;
  });
  return { dungeon: 'test', levels, creatures: CATALOG.creatures, items: CATALOG.items };
}

export const shippedDungeon = () => firstDungeon(buildQuestPack());
export const setupOf = (content, save = null) => ({
  content,
  save,
  learner: EMPTY_SUMMARY,
  locale: 'en',
  today: 0,
});
export const throughJson = (value) => JSON.parse(JSON.stringify(value));
export const typesOf = (events) => events.map(({ type }) => type);

/** A game played move by move. Each move waits out its animations, and gives the events that it led to. */
export class Table {
  constructor(content, { seed = 1, ...setup } = {}) {
    this.run = new Run(questRules, { ...setupOf(content), ...setup }, seed);
    this.state = this.run.state;
    this.opening = this.settle();
  }

  get view() {
    return this.run.view();
  }

  get phase() {
    return this.state.phase.kind;
  }

  get problem() {
    return this.state.battle.challenge.problem;
  }

  /** Gives commands on the next tick, and does not wait. */
  press(...commands) {
    const whole = commands.map((command) => (typeof command === 'string' ? { type: command } : command));
    return this.run.advance(this.state.tick + 1, whole);
  }

  wait(ticks) {
    return this.run.advance(this.state.tick + ticks);
  }

  settle() {
    const events = [];
    while (this.run.nextTick() !== null && this.phase !== 'problem')
      events.push(...this.run.advance(this.run.nextTick()));
    return events;
  }

  do(...commands) {
    return commands.flatMap((command) => [...this.press(command), ...this.settle()]);
  }

  go(...directions) {
    return directions.flatMap((direction) => {
      const quarters = quartersBetween(this.state.progress.facing, direction);
      if (quarters !== 0) this.do({ type: 'turn', quarters });
      return this.do('walk');
    });
  }

  use(item) {
    return this.do({ type: 'item', item });
  }

  answer(offBy) {
    if (this.phase === 'choose') this.do('attack');
    return this.do({ type: 'answer', typed: String(Number(this.problem.answer) + offBy) });
  }

  hit() {
    return this.answer(0);
  }

  /** Answers wrongly, and reads the lesson. */
  miss() {
    return [...this.answer(1), ...this.do('continue')];
  }

  win() {
    const events = [];
    while (this.state.battle) events.push(...this.hit());
    return events;
  }

  lose() {
    const events = [];
    while (this.state.battle) events.push(...this.miss());
    return events;
  }

  /** Tries until it works, with a right answer after each failure. */
  escape() {
    while (this.state.battle && typesOf(this.do('flee')).includes('cornered')) this.hit();
  }

  /** The checkpoint, as storage would give it back. */
  save() {
    return questSaveSchema.parse(throughJson(this.view.checkpoint));
  }

  reloaded(content = this.state.content, seed = this.state.tick) {
    return new Table(content, { save: this.save(), seed });
  }
}

/** A hero in battle with `enemies`, one step east of the start, who has one of each item. */
export function fighting(enemies, options = {}, settings = '') {
  const text = `${settings}\nMap:\nS-a-T\nLegend:\nS = start, chest with potion and buckler and pepper\na = ${enemies}`;
  const table = new Table(dungeon(text), options);
  table.do('use');
  table.go('east');
  return table;
}
