import { TICKS_PER_SECOND } from '../../../src/engine/core/rules.ts';
import { Run } from '../../../src/engine/core/run.ts';
import { firstDungeon } from '../../../src/game/quest/rules/content.ts';
import { questRules } from '../../../src/game/quest/rules/quest.ts';
import type { Challenge, QuestCommand } from '../../../src/game/quest/rules/state.ts';
import { learnerWith, LONG_AFTER, type Start } from '../../driver/record.ts';
import { saveAt, type Standing } from '../../driver/seed.ts';
import { buildQuestPack } from '../../quest-pack.ts';
import { type Leg, stop } from '../stop.ts';
import { LEVELS, roomWhere } from './places.ts';

const BATTLE = 'quest/battle';
const CONTENT = firstDungeon(buildQuestPack());
const MOST_SEEDS = 10_000;
/** Long enough for any animation to end. */
const A_WHILE = 100;

/** A child who knows the facts, and so may be asked any of them. */
const FLUENT = learnerWith({ 'times-facts': 30, 'division-facts': 30, 'missing-factor': 30 });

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
  };
  for (let seed = 1; seed < MOST_SEEDS; seed++) {
    const run = new Run(questRules, setup, seed);
    run.advance(A_WHILE);
    const passes = test((command) => {
      run.advance(run.state.tick + 1, [command]);
      run.advance(run.state.tick + A_WHILE);
      return run.state.battle?.challenge;
    });
    if (passes) return { learner: FLUENT, seed };
  }
  throw new Error('No seed leads to the battle that the tour wants.');
}

export const lairOf = (creature: string): Standing => roomWhere(({ enemies }) => enemies[0] === creature);

const aMiss: Leg = {
  name: 'a miss',
  stops: [
    stop('battle-menu', `${BATTLE} .battle-menu`, (guide) => {
      const lair = { ...roomWhere(({ enemies }) => enemies.length > 1), hero: { health: 1, coins: 128 } };
      const widest = startWhere(
        lair,
        (play) => play({ type: 'attack' })?.problem.prompt.params?.dividend === 144,
      );
      return guide.jumpTo(lair, widest);
    }),
    stop('problem', `${BATTLE} .equation:has-text("144")`, (guide) => guide.choose('battle.attack')),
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
        ({ enemies: [first = '', ...rest] }) => CONTENT.creatures[first]?.health === 3 && rest.length === 0,
        LEVELS.slice(0, 1),
      );
      const lucky = startWhere(lair, (play) => {
        const typed = play({ type: 'attack' })?.problem.answer ?? '';
        return play({ type: 'answer', typed })?.bonus;
      });
      await guide.jumpTo(lair, lucky);
      await guide.choose('battle.attack');
      await guide.freeze(9, () => guide.answerRightly());
    }),
    stop('critical', `${BATTLE} .critical`, (guide) => guide.resume()),
    stop('critical-hit', `${BATTLE} .solved`, async (guide) => {
      await guide.choose('battle.critical');
      await guide.freeze(12, () => guide.answerRightly());
    }),
    stop('battle-won', 'quest/explore', (guide) => guide.resume()),
  ],
};

const creatures: Leg = {
  name: 'the creatures',
  stops: Object.keys(CONTENT.creatures).map((id) =>
    stop(`creature-${id}`, `${BATTLE} .battle-menu`, (guide) => guide.jumpTo(lairOf(id))),
  ),
};

const [BOSS = '', { boss } = { boss: undefined }] =
  Object.entries(CONTENT.creatures).find(([, creature]) => creature.boss) ?? [];
const BOSS_SECONDS = boss?.seconds ?? 0;

const theBoss: Leg = {
  name: 'the boss',
  stops: [
    stop('boss', `${BATTLE} .timer`, async (guide) => {
      await guide.jumpTo(lairOf(BOSS));
      await guide.choose('battle.attack');
    }),
    stop('boss-hurry', `${BATTLE} .hurry`, async (guide) => {
      await guide.press('square');
      await guide.showLater((BOSS_SECONDS - 4) * TICKS_PER_SECOND);
    }),
    stop('lesson-out-of-time', `${BATTLE} .lesson`, ({ tab }) => tab.clock.advance(BOSS_SECONDS * 1000)),
  ],
};

export const BATTLE_LEGS = [aMiss, aWin, creatures, theBoss];
