import { TICKS_PER_SECOND } from '../../src/engine/core/rules.ts';
import { EMPTY_SUMMARY } from '../../src/game/learning/summary.ts';
import { type Bot, BOTS } from '../../src/game/quest/bots/bots.ts';
import { playQuest } from '../../src/game/quest/bots/play.ts';
import type { Scorecard } from '../../src/game/quest/bots/scorecard.ts';
import { campaignOf } from '../../src/game/quest/rules/content.ts';
import type { QuestContent } from '../../src/game/quest/rules/state.ts';
import { buildQuestPack } from '../quest-pack.ts';
import { mean, type Playtest, rounded, type Table } from './report.ts';

const TICKS_A_MINUTE = 60 * TICKS_PER_SECOND;

export interface Game {
  won: boolean;
  levelsFinished: number;
  card: Scorecard;
}

/** Whole games, each by a child who is new to the quest. */
export function playGames(content: QuestContent, bot: Bot, seeds: number): Game[] {
  const setup = {
    content,
    save: null,
    learner: EMPTY_SUMMARY,
    locale: 'en',
    today: 0,
    bossTimer: 'normal',
  } as const;
  return Array.from({ length: seeds }, (_, seed) => {
    const { run, won, card } = playQuest(bot, setup, seed);
    return { won, card, levelsFinished: run.state.finishedLevels.length };
  });
}

/** Counts, means over the games, and for the gaps and the first friend the worst of any game. */
export function balanceOf(games: Game[]): Record<string, number> {
  const cards = games.map(({ card }) => card);
  const levels = cards.flatMap((card) => Object.values(card.levels));
  const problems = mean(cards, (card) => card.total('problems'));
  const ticks = mean(cards, (card) => card.total('ticks'));
  const worst = (figure: (card: Scorecard) => number): number => Math.max(...cards.map(figure));
  return rounded({
    runs: games.length,
    wins: games.filter(({ won }) => won).length,
    levelsFinished: mean(games, ({ levelsFinished }) => levelsFinished),
    bosses: cards.reduce((sum, card) => sum + card.bossesBeaten, 0) / games.length,
    problems,
    success: mean(cards, (card) => card.total('right')) / problems,
    defeats: mean(cards, (card) => card.total('defeats')),
    levelsDiedIn: mean(levels, ({ defeats }) => Number(defeats > 0)),
    minutes: ticks / TICKS_A_MINUTE,
    mathsShare: mean(cards, (card) => card.total('mathsTicks')) / ticks,
    gapSeconds: worst(({ widestGap }) => widestGap.ticks) / TICKS_PER_SECOND,
    gapPresses: worst(({ widestGap }) => widestGap.presses),
    friendMinutes: worst((card) => card.firstFriendTick ?? card.total('ticks')) / TICKS_A_MINUTE,
  });
}

/** A level's mean minutes, over the games that reached it. */
export function minutesIn(games: Game[], level: string): number {
  const cards = games.flatMap(({ card }) => card.levels[level] ?? []);
  return mean(cards, ({ ticks }) => ticks) / TICKS_A_MINUTE;
}

export const playtestQuest: Playtest = (seeds) => {
  const content = campaignOf(buildQuestPack());
  const played = Object.entries(BOTS).map(([name, bot]) => [name, playGames(content, bot, seeds)] as const);
  const byBot = <T>(row: (games: Game[]) => T): Record<string, T> =>
    Object.fromEntries(played.map(([name, games]) => [name, row(games)]));
  const minutes: Table = Object.fromEntries(
    content.levels.map(({ id }) => [id, rounded(byBot((games) => minutesIn(games, id)))]),
  );
  return { bots: byBot(balanceOf), details: { 'Minutes in each level': minutes } };
};
