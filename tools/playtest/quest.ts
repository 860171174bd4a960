import { TICKS_PER_SECOND } from '../../src/engine/core/rules.ts';
import { EMPTY_SUMMARY } from '../../src/game/learning/summary.ts';
import { type Bot, BOTS } from '../../src/game/quest/bots/bots.ts';
import { playQuest } from '../../src/game/quest/bots/play.ts';
import type { Scorecard } from '../../src/game/quest/bots/scorecard.ts';
import { campaignOf } from '../../src/game/quest/rules/content.ts';
import type { QuestContent } from '../../src/game/quest/rules/state.ts';
import { buildQuestPack } from '../quest-pack.ts';
import { mapValues, mean, minutesOf, type Playtest, rounded, type Table } from './report.ts';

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
    bosses: mean(cards, (card) => card.bossesBeaten),
    problems,
    success: mean(cards, (card) => card.total('right')) / problems,
    defeats: mean(cards, (card) => card.total('defeats')),
    levelsDiedIn: mean(levels, ({ defeats }) => Number(defeats > 0)),
    minutes: minutesOf(ticks),
    mathsShare: mean(cards, (card) => card.total('mathsTicks')) / ticks,
    gapSeconds: worst(({ widestGap }) => widestGap.ticks) / TICKS_PER_SECOND,
    gapPresses: worst(({ widestGap }) => widestGap.presses),
    friendMinutes: minutesOf(worst((card) => card.firstFriendTick ?? card.total('ticks'))),
  });
}

/** A level's mean minutes, over the games that reached it. */
export function minutesIn(games: Game[], level: string): number {
  const cards = games.flatMap(({ card }) => card.levels[level] ?? []);
  return minutesOf(mean(cards, ({ ticks }) => ticks));
}

export const playtestQuest: Playtest = (seeds) => {
  const content = campaignOf(buildQuestPack());
  const played = mapValues<Bot, Game[]>(BOTS, (bot) => playGames(content, bot, seeds));
  const minutes: Table = Object.fromEntries(
    content.levels.map(({ id }) => [id, rounded(mapValues(played, (games) => minutesIn(games, id)))]),
  );
  return { bots: mapValues(played, balanceOf), details: { 'Minutes in each level': minutes } };
};
