import { expect } from 'vitest';
import { BOTS } from '../../../../src/game/quest/bots/bots.ts';
import { balanceOf, playGames } from '../../../../tools/playtest/quest.ts';
import { sample } from '../../sample.ts';
import { shippedQuest } from '../table.ts';

export const content = shippedQuest();
export const SEEDS = sample(2, 200);
export const LEVELS = content.dungeons.flatMap(({ levels }) => levels);
export const PATIENCE = { timeout: 1_800_000 };

/** The perfect bot's mean is held above this, so that a child's can be compared with it without playing it again. */
export const FEWEST_PERFECT_PROBLEMS = 1080;

const played = {};
export const games = (name) => (played[name] ??= playGames(content, BOTS[name], SEEDS));
export const balance = (name) => balanceOf(games(name));

export function expectGoodPace(name) {
  const { mathsShare, gapSeconds, gapPresses, friendMinutes } = balance(name);
  expect(mathsShare).toBeGreaterThanOrEqual(0.7);
  expect(gapSeconds).toBeLessThanOrEqual(1.5);
  expect(gapPresses).toBeLessThanOrEqual(2);
  expect(friendMinutes).toBeLessThanOrEqual(10);
}
