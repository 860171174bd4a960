import { describe, expect, it } from 'vitest';
import { BOTS } from '../../../../src/game/quest/bots/bots.ts';
import { playQuest } from '../../../../src/game/quest/bots/play.ts';
import { saveAt } from '../../../../tools/driver/seed.ts';
import { sample } from '../../sample.ts';
import { setupOf } from '../table.ts';
import { balance, content, PATIENCE, SEEDS } from './games.ts';

describe(`over ${SEEDS} seeds of the whole game`, PATIENCE, () => {
  it('the guesser never passes a boss', () => {
    expect(balance('guesser')).toMatchObject({ wins: 0, bosses: 0 });
  });
});

describe('with the best of everything', () => {
  const supplies = Object.entries(content.items).flatMap(([id, { kind }]) =>
    kind === 'use' ? [[id, 20]] : [],
  );
  const worn = { weapon: 'star-blade', armor: 'dragon-coat', charm: 'heart-locket', tool: 'swift-boots' };

  it.each(content.dungeons.map(({ levels }) => levels.at(-1)))(
    'the guesser cannot beat the boss of %s',
    (level) => {
      const save = saveAt({ level, room: 'exit', hero: { items: Object.fromEntries(supplies), worn } });
      const hasFallen = ({ phase }) => phase.kind === 'defeated' || phase.kind === 'fortune';
      for (let seed = 0; seed < sample(2, 200); seed++) {
        const { card } = playQuest(BOTS.guesser, setupOf(content, save), seed, hasFallen);
        expect([card.bossesBeaten, card.total('problems') > 100], `seed ${seed}`).toEqual([0, true]);
      }
    },
    600_000,
  );
});
