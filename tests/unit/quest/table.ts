import { quartersBetween } from '../../../src/engine/core/grid.ts';
import { Run } from '../../../src/engine/core/run.ts';
import { readLevel } from '../../../src/formats/level-file/read.ts';
import { questSaveSchema } from '../../../src/formats/quest-save.ts';
import { EMPTY_SUMMARY } from '../../../src/game/learning/summary.ts';
import { SKILLS } from '../../../src/game/maths/skills.ts';
import { campaignOf } from '../../../src/game/quest/rules/content.ts';
import { questRules } from '../../../src/game/quest/rules/quest.ts';
import { SPECIALS } from '../../../src/game/quest/rules/specials/specials.ts';
import { buildQuestPack } from '../../../tools/quest-pack.ts';

const use = (effect, amount) => ({ kind: 'use', effect, amount, price: 50 });
const gear = (slot, perks, price) => ({ kind: 'gear', slot, perks, price });

/** The tests' own creatures and items, so that balancing the game breaks no test of the rules. */
const CATALOG = {
  creatures: {
    gnat: { health: 10, power: 1, cents: 20, favors: [], friend: { skills: ['times-facts'], stars: 1 } },
    rat: { health: 20, power: 1, cents: 50, favors: ['division-facts'] },
    crab: { health: 900, power: 1, cents: 50, favors: ['long-division'], insists: true },
    ogre: { health: 5000, power: 4, cents: 200, favors: [], weakness: 'division' },
    king: { health: 30, power: 2, cents: 1000, favors: [], boss: { phases: 1 } },
    queen: { health: 180, power: 1, cents: 1000, favors: [], boss: { phases: 3 } },
  },
  items: {
    potion: use('heal', 3),
    buckler: use('shield', 2),
    pepper: use('double', 2),
    clover: use('clover', 2),
    ice: use('freeze', 1),
    smoke: use('smoke', 1),
    chart: use('map', 1),
    stick: gear('weapon', { power: 2 }, 100),
    axe: gear('weapon', { power: 4, division: 5 }, 200),
    vest: gear('armor', { hearts: 1, mend: 1 }, 100),
    shell: gear('armor', { guard: 1 }, 200),
    pig: gear('charm', { riches: 50 }, 100),
    snail: gear('charm', { time: 50 }, 200),
    horseshoe: gear('charm', { luck: 50 }, 200),
    boot: gear('tool', { swift: 1 }, 100),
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
  const dungeons = [{ id: 'test', levels: levels.map(({ id }) => id) }];
  return {
    dungeons,
    levels,
    tutorial: null,
    story: false,
    creatures: CATALOG.creatures,
    items: CATALOG.items,
  };
}

export const shippedQuest = () => campaignOf(buildQuestPack());
export const setupOf = (content, save = null) => ({
  content,
  save,
  learner: EMPTY_SUMMARY,
  locale: 'en',
  today: 0,
  bossTimer: 'normal',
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
    return (this.view.battle?.challenge ?? this.view.puzzle).problem;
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
    if (this.phase === 'choose') this.do('attack');
    return this.do({ type: 'answer', typed: this.problem.answer });
  }

  /** Makes a special attack rightly, past its example, and lands it. */
  cast(special) {
    this.do({ type: 'attack', special });
    if (this.phase === 'example') this.do('continue');
    return this.do({ type: 'answer', typed: SPECIALS[special].solve(this.problem) }, 'continue');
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

/** A hero in battle with `enemies`, one step east of the start, who has found `loot`. */
export function fighting(enemies, options = {}, settings = '', loot = 'potion and buckler and pepper') {
  const text = `${settings}\nMap:\nS-a-T\nLegend:\nS = start, chest with ${loot}\na = ${enemies}`;
  const table = new Table(dungeon(text), options);
  table.do('use');
  table.go('east');
  return table;
}
