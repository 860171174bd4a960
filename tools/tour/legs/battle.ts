import { TICKS_PER_SECOND } from '../../../src/engine/core/rules.ts';
import { Run } from '../../../src/engine/core/run.ts';
import { questRules } from '../../../src/game/quest/rules/quest.ts';
import type { Challenge, QuestCommand } from '../../../src/game/quest/rules/state.ts';
import { bossOf } from '../../../src/game/quest/view/story/tale.ts';
import { Player } from '../../driver/player.ts';
import { learnerWith, LONG_AFTER, type Start } from '../../driver/record.ts';
import { saveAt, type Standing } from '../../driver/seed.ts';
import type { Guide } from '../guide.ts';
import { type Leg, stop } from '../stop.ts';
import { CONTENT, FIRST_LEVEL, LADEN, lairOf, LEVELS, roomWhere } from './places.ts';

const BATTLE = 'quest/battle';
const MOST_SEEDS = 10_000;
/** Long enough for any animation to end. */
const A_WHILE = 100;

/** A child who knows the facts, and so may be asked any of them. */
export const FLUENT = learnerWith({ 'times-facts': 30, 'division-facts': 30, 'missing-factor': 30 });

/** A finger has no circle button in a battle, so it taps the menu's key. */
const openBag = (guide: Guide): Promise<void> =>
  guide.device === 'touch' ? guide.choose('battle.item') : guide.press('circle');

/** A start from which a battle passes `test`, which gives commands and gets the problem that waits. */
export function startWhere(
  standing: Standing,
  test: (play: (command: QuestCommand) => Challenge | null | undefined) => boolean | undefined,
): Start {
  const setup = {
    content: CONTENT,
    save: saveAt(standing),
    learner: FLUENT,
    locale: 'en',
    today: LONG_AFTER,
    bossTimer: 'normal' as const,
  };
  for (let seed = 1; seed < MOST_SEEDS; seed++) {
    const run = new Run(questRules, setup, seed);
    run.advance(A_WHILE);
    const passes = test((command) => {
      run.advance(run.state.tick + 1, [command]);
      run.advance(run.state.tick + A_WHILE);
      return run.state.battle?.challenges.basic;
    });
    if (passes) return { learner: FLUENT, seed };
  }
  throw new Error('No seed leads to the battle that the tour wants.');
}

const aMiss: Leg = {
  name: 'a miss',
  stops: [
    stop('battle-menu', `${BATTLE} .battle-menu`, (guide) => {
      const lair = { ...lairOf('split-slime', FIRST_LEVEL), hero: { health: 1, cents: 1280 } };
      const wide = startWhere(
        lair,
        (play) => Number(play({ type: 'attack' })?.problem.prompt.params?.dividend) > 19,
      );
      return guide.jumpTo(lair, wide);
    }),
    stop('bag-empty', 'quest/bag .words', openBag),
    stop('problem', `${BATTLE} .equation`, (guide) => guide.choose('back', 'battle.attack')),
    stop('problem-hint', `${BATTLE} .note .icon`, (guide) => guide.press('square')),
    stop('problem-retype', `${BATTLE} .note:not(:has(.icon))`, ({ tab }) => tab.hands.answer('')),
    stop('miss', `${BATTLE} .verdict`, (guide) => guide.freeze(22, () => guide.tab.hands.answer('1000'))),
    stop('lesson', `${BATTLE} .lesson .figure`, (guide) => guide.resume()),
    stop('defeat', 'quest/defeat', (guide) => guide.choose('answering.got-it')),
  ],
};

const aWin: Leg = {
  name: 'a win',
  stops: [
    stop('right', `${BATTLE} .solved`, async (guide) => {
      const lair = roomWhere(
        ({ enemies }) => enemies[0] === 'pot-goblin' && enemies.length === 2,
        FIRST_LEVEL,
      );
      const charges = { shield: 0, double: 0, clover: 1, freeze: 0 };
      const ahead = { ...lair, hero: { charges }, progress: { streak: 20 }, save: { friends: [] } };
      await guide.jumpTo(ahead, { learner: FLUENT, seed: 1 });
      await guide.choose('battle.attack');
      await guide.freeze(9, () => guide.answerRightly());
    }),
    stop('critical', `${BATTLE} .critical`, (guide) => guide.resume()),
    stop('critical-hit', `${BATTLE} .solved`, async (guide) => {
      await guide.choose('battle.critical');
      await guide.freeze(12, () => guide.answerRightly());
    }),
    stop('befriended', 'quest/befriended', async (guide) => {
      await guide.resume();
      await new Player(guide.tab).playUntil('quest/befriended');
    }),
    stop('leap', 'quest/leap', ({ tab }) => new Player(tab).playUntil('quest/leap')),
    stop('battle-won', 'quest/explore', (guide) => guide.choose('leap.stay')),
  ],
};

const aComeback: Leg = {
  name: 'a comeback',
  stops: [
    stop('bag-full', 'quest/bag .item', async (guide) => {
      await guide.jumpTo({ ...lairOf('pot-goblin', FIRST_LEVEL), hero: LADEN });
      await openBag(guide);
    }),
    stop('blocked', `${BATTLE} .verdict`, async (guide) => {
      await guide.choose('back', 'battle.attack');
      await guide.freeze(22, () => guide.tab.hands.answer('1000'));
    }),
    stop('comeback', `${BATTLE} .solved`, async (guide) => {
      await guide.resume();
      await guide.choose('answering.got-it', 'battle.attack');
      await guide.freeze(9, () => guide.answerRightly());
    }),
  ],
};

const dungeons = CONTENT.dungeons.map(({ id, levels }): Leg => {
  const own = LEVELS.filter((level) => levels.includes(level.id));
  const leaders = own.flatMap(({ rooms }) =>
    Object.values(rooms).flatMap(({ enemies }) => enemies.slice(0, 1)),
  );
  return {
    name: `the creatures of the ${id} dungeon`,
    alike: true,
    stops: [...new Set(leaders)].map((creature) =>
      stop(`${id}-${creature}`, `${BATTLE} .battle-menu`, (guide) => guide.jumpTo(lairOf(creature, own))),
    ),
  };
});

const BOSS = CONTENT.dungeons.map((dungeon) => bossOf(CONTENT, dungeon))[0] ?? '';
/** The least that a boss allows, which is what a quick child gets. */
const BOSS_SECONDS = 30;

const theBoss: Leg = {
  name: 'a boss',
  stops: [
    stop('boss-menu', `${BATTLE} .boss .weakness`, (guide) =>
      guide.jumpTo(
        { ...lairOf(BOSS), hero: { ...LADEN, charges: { ...LADEN.charges, freeze: 0 } } },
        { learner: FLUENT, seed: 1 },
      ),
    ),
    stop('boss', `${BATTLE} .timer`, (guide) => guide.choose('battle.attack')),
    stop('boss-hurry', `${BATTLE} .hurry`, async (guide) => {
      await guide.press('square');
      await guide.showLater((BOSS_SECONDS - 4) * TICKS_PER_SECOND);
    }),
    stop('lesson-out-of-time', `${BATTLE} .lesson`, ({ tab }) => tab.clock.advance(BOSS_SECONDS * 1000)),
  ],
};

export const BATTLE_LEGS = [aMiss, aWin, aComeback, theBoss, ...dungeons];
