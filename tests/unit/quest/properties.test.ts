import { describe, expect, it } from 'vitest';
import { between, chance, createRandom, pick } from '../../../src/engine/core/random.ts';
import { playReplay, Run } from '../../../src/engine/core/run.ts';
import { questSaveSchema } from '../../../src/formats/quest-save.ts';
import { BOTS } from '../../../src/game/quest/bots/bots.ts';
import { decide } from '../../../src/game/quest/bots/decide.ts';
import { playQuest } from '../../../src/game/quest/bots/play.ts';
import { isGuarded } from '../../../src/game/quest/rules/explore.ts';
import { fullHealthOf } from '../../../src/game/quest/rules/hero.ts';
import { isOnExpedition } from '../../../src/game/quest/rules/levels.ts';
import { questRules } from '../../../src/game/quest/rules/quest.ts';
import { mayLeap } from '../../../src/game/quest/rules/view.ts';
import { sample } from '../sample.ts';
import { setupOf, shippedQuest, throughJson } from './table.ts';

const content = shippedQuest();

const COMMANDS = [
  ...['walk', 'use', 'attack', 'hint', 'back', 'flee', 'flee', 'continue', 'shop', 'leap'].map((type) => ({
    type,
  })),
  ...[-1, 1, 2].map((quarters) => ({ type: 'turn', quarters })),
  ...['', 'x', '12', '999'].map((typed) => ({ type: 'answer', typed })),
  ...['division', 'fractions', 'geometry'].map((special) => ({ type: 'attack', special })),
  ...['weapon', 'armor', 'charm', 'tool'].map((slot) => ({ type: 'unequip', slot })),
];
const ITEMS = [...Object.keys(content.items), 'wand'];

function anyCommand({ phase, hero }, random) {
  if (chance(random, 0.002)) return { type: 'return' };
  const item = pick(random, chance(random, 0.2) ? ITEMS : ['wand', ...Object.keys(hero.items)]);
  if (phase.kind === 'shop') return anyShopCommand(item, random);
  return chance(random, 0.15) ? { type: pick(random, ['item', 'equip']), item } : pick(random, COMMANDS);
}

function anyShopCommand(item, random) {
  return pick(random, [
    ...['buy', 'sell', 'sell'].map((side) => ({
      type: 'shop-order',
      side,
      item,
      count: between(random, 1, 3),
    })),
    ...['0.45', '1.20', '5'].map((typed) => ({ type: 'shop-pay', typed })),
    ...[true, false].map((accept) => ({ type: 'shop-judge', accept })),
    ...['shop-hint', 'shop-back'].map((type) => ({ type })),
  ]);
}

/** Now and then a reload goes to another dungeon, or on an expedition. */
function anyDestination(random) {
  const levels = content.levels.map(({ id }) => ({ level: id }));
  return chance(random, 0.1) ? pick(random, [...levels, { expedition: null }, { expedition: 3 }]) : undefined;
}

/** Part sense and part button mashing, so that it gets deep into the dungeon by odd ways. */
function mash(state, random, sense = 0.5) {
  const sensible =
    chance(random, state.phase.kind === 'shop' ? 0.05 : sense) &&
    decide({ bot: BOTS.perfect, mind: BOTS.perfect.mind(), random }, state);
  const commands = sensible
    ? [sensible]
    : Array.from({ length: between(random, 0, 2) }, () => anyCommand(state, random));
  return { tick: state.tick + (chance(random, 0.05) ? 8000 : between(random, 1, 60)), commands };
}

function faultOf(state) {
  const { hero, level, progress, battle, phase } = state;
  if (!(hero.health >= 0 && hero.health <= fullHealthOf(state))) return 'health is out of range';
  if (hero.health === 0 && !['struck', 'lesson'].includes(phase.kind)) return 'plays on with no health';
  if (!Number.isInteger(hero.cents) || hero.cents < 0) return 'has money that is not whole cents';
  if (phase.kind === 'explore' && isGuarded(level, progress, progress.room)) return 'slipped past a guard';
  if (phase.kind === 'teleport' && progress.rightAnswers < level.goal && !mayLeap(state))
    return 'left short of the goal';
  if (phase.kind === 'problem' && !battle?.challenges[battle.attack]) return 'has no problem to answer';
  if (new Set(progress.opened).size < progress.opened.length) return 'opened a chest twice';
  return null;
}

describe('under random commands', () => {
  it('and random reloads, the rules hold, and the perfect bot can always finish', () => {
    const seen = new Set();
    for (let seed = 0; seed < sample(9, 300); seed++) {
      const random = createRandom(seed);
      let run = new Run(questRules, setupOf(content), seed);
      const saved = () => ({
        ...setupOf(content, questSaveSchema.parse(throughJson(run.view().checkpoint))),
        learner: run.state.learner,
      });
      for (let left = between(random, 1, 12_000); left > 0; left--) {
        const { tick, commands } = mash(run.state, random, [0.1, 0.5, 0.8][seed % 3]);
        for (const { type, attempt } of run.advance(tick, commands))
          seen.add(attempt?.timedOut ? 'timeout' : type);
        const fault = faultOf(run.state);
        if (fault) expect.fail(`Seed ${seed}, tick ${tick}: ${fault}.`);
        if (chance(random, 0.01)) {
          const setup = { ...saved(), goTo: anyDestination(random) };
          run = new Run(questRules, setup, left);
          if (!setup.goTo) expect(run.view().checkpoint, `seed ${seed}`).toEqual(setup.save);
        }
      }
      const goTo = isOnExpedition(run.state) ? { level: content.dungeons[0].levels[0] } : undefined;
      expect(playQuest(BOTS.perfect, { ...saved(), goTo }, seed).won, `seed ${seed}`).toBe(true);
    }
    expect([...seen]).toEqual(
      expect.arrayContaining([
        'fled',
        'cornered',
        'defeated',
        'locked',
        'timeout',
        'cast',
        'unsealed',
        'equipped',
        'shop-traded',
      ]),
    );
  }, 900_000);

  it('the state is plain JSON, and goes on from JSON as it would have', () => {
    for (let seed = 0; seed < sample(2, 40); seed++) {
      const random = createRandom(seed);
      const [run, twin] = [0, 1].map(() => new Run(questRules, setupOf(content), seed));
      for (let i = 0; i < 1500; i++) {
        const { tick, commands } = mash(run.state, random);
        Object.assign(twin.state, throughJson({ ...twin.state, content: undefined }));
        expect(twin.advance(tick, commands)).toEqual(run.advance(tick, commands));
        if (i % 100 === 0) expect(throughJson(twin.state)).toStrictEqual(run.state);
      }
    }
  });

  it('skipping ticks, stepping through each, and the replay all agree', () => {
    const before = JSON.stringify(content);
    for (let seed = 0; seed < sample(2, 50); seed++) {
      const random = createRandom(seed);
      const run = new Run(questRules, setupOf(content), seed);
      const state = questRules.start(setupOf(content), seed);
      const [skipped, stepped] = [[], []];
      for (let i = 0; i < 2000; i++) {
        const { tick, commands } = mash(run.state, random);
        skipped.push(...run.advance(tick, commands));
        while (state.tick < tick)
          stepped.push(...questRules.step(state, ++state.tick === tick ? commands : []));
      }
      expect(stepped).toEqual(skipped);
      expect(state).toEqual(run.state);
      expect(playReplay(questRules, throughJson(run.replay()))).toEqual(run.state);
    }
    expect(JSON.stringify(content)).toBe(before);
  });
});
