import { describe, expect, it } from 'vitest';
import { between, chance, createRandom, pick } from '../../../src/engine/core/random.ts';
import { playReplay, Run } from '../../../src/engine/core/run.ts';
import { questSaveSchema } from '../../../src/formats/quest-save.ts';
import { BOTS } from '../../../src/game/quest/bots/bots.ts';
import { decide, playQuest } from '../../../src/game/quest/bots/play.ts';
import { isGuarded } from '../../../src/game/quest/rules/explore.ts';
import { currentLevel } from '../../../src/game/quest/rules/lookup.ts';
import { questRules } from '../../../src/game/quest/rules/quest.ts';
import { sample } from '../sample.ts';
import { setupOf, shippedDungeon, throughJson } from './table.ts';

const content = shippedDungeon();

const COMMANDS = [
  ...['walk', 'use', 'attack', 'hint', 'back', 'flee', 'flee', 'continue'].map((type) => ({ type })),
  ...[-1, 1, 2].map((quarters) => ({ type: 'turn', quarters })),
  ...['', 'x', '12', '999'].map((typed) => ({ type: 'answer', typed })),
  ...[...Object.keys(content.items), 'wand'].map((item) => ({ type: 'item', item })),
];

/** Part sense and part button mashing, so that it gets deep into the dungeon by odd ways. */
function mash(state, random, sense = 0.5) {
  const sensible = chance(random, sense) && decide(BOTS.perfect, state, random);
  const commands = sensible
    ? [sensible]
    : Array.from({ length: between(random, 0, 2) }, () => pick(random, COMMANDS));
  return { tick: state.tick + (chance(random, 0.05) ? 2000 : between(random, 1, 60)), commands };
}

/** Every chest and guard once, and a wanderer for each right answer that a level asks. */
const MOST_COINS = content.levels
  .flatMap(({ rooms, goal, wanderers }) => [
    goal * Math.max(...wanderers.map((id) => content.creatures[id].coins / content.creatures[id].health)) * 2,
    ...Object.values(rooms).flatMap(({ chest, enemies }) => [
      chest?.coins ?? 0,
      ...enemies.map((id) => content.creatures[id].coins),
    ]),
  ])
  .reduce((sum, coins) => sum + coins);

function faultOf(state) {
  const { hero, progress, battle, phase } = state;
  const level = currentLevel(state);
  if (!(hero.health >= 0 && hero.health <= 10)) return 'health is out of range';
  if (hero.health === 0 && !['struck', 'lesson'].includes(phase.kind)) return 'plays on with no health';
  if (hero.coins > MOST_COINS) return 'has more coins than the dungeon holds';
  if (phase.kind === 'explore' && isGuarded(level, progress, progress.room)) return 'slipped past a guard';
  if (phase.kind === 'teleport' && progress.rightAnswers < level.goal) return 'left short of the goal';
  if (phase.kind === 'problem' && !battle?.challenge) return 'has no problem to answer';
  if (new Set(progress.opened).size < progress.opened.length) return 'opened a chest twice';
  return null;
}

describe('under random commands', () => {
  it('and random reloads, the rules hold, and the perfect bot can always finish', () => {
    const seen = new Set();
    for (let seed = 0; seed < sample(40, 1000); seed++) {
      const random = createRandom(seed);
      let run = new Run(questRules, setupOf(content), seed);
      const saved = () => setupOf(content, questSaveSchema.parse(throughJson(run.view().checkpoint)));
      for (let left = between(random, 1, 5000); left > 0; left--) {
        const { tick, commands } = mash(run.state, random, [0.1, 0.5, 0.8][seed % 3]);
        for (const { type, attempt } of run.advance(tick, commands))
          seen.add(attempt?.timedOut ? 'timeout' : type);
        const fault = faultOf(run.state);
        if (fault) expect.fail(`Seed ${seed}, tick ${tick}: ${fault}.`);
        if (chance(random, 0.01)) {
          const setup = saved();
          run = new Run(questRules, setup, left);
          expect(run.view().checkpoint, `seed ${seed}`).toEqual(setup.save);
        }
      }
      expect(playQuest(BOTS.perfect, saved(), seed).won, `seed ${seed}`).toBe(true);
    }
    expect([...seen]).toEqual(
      expect.arrayContaining(['fled', 'cornered', 'defeated', 'locked', 'timeout', 'won']),
    );
  });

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
    for (let seed = 0; seed < sample(4, 100); seed++) {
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
