import { readFileSync } from 'node:fs';
import { Run } from '../../src/engine/core/run.ts';
import { vocabularySchema } from '../../src/formats/party/vocabulary.ts';
import { partyRules } from '../../src/game/party/rules/party.ts';
import type { Command, Settings, Term } from '../../src/game/party/rules/types.ts';

const MOST_SEEDS = 20_000;

const VOCABULARY = vocabularySchema.parse(
  JSON.parse(readFileSync(new URL('../../content/models/vocabulary.json', import.meta.url), 'utf8')),
);

export const TERMS: Term[] = VOCABULARY.filter(({ fit }) => fit).map((word) => ({
  ...word,
  names: [word.id],
}));

/** A closed line through so many points of a circle, taking every `skip`th. */
function ring(corners: number, skip = 1): number[] {
  return Array.from({ length: corners + 1 }, (_, i) => (2 * Math.PI * i * skip) / corners).flatMap(
    (angle) => [Math.round(300 + 210 * Math.sin(angle)), Math.round(310 - 210 * Math.cos(angle))],
  );
}

/** Words that a few straight lines can show. Each line is x, y, x, y and so on, in units of the sheet. */
export const SHAPES: Record<string, number[][]> = {
  circle: [ring(20)],
  triangle: [ring(3)],
  star: [ring(5, 2)],
  square: [[120, 120, 480, 120, 480, 480, 120, 480, 120, 120]],
  zigzag: [[70, 380, 150, 220, 230, 380, 310, 220, 390, 380, 470, 220, 540, 380]],
  stairs: [[90, 500, 90, 400, 190, 400, 190, 300, 290, 300, 290, 200, 390, 200, 390, 100, 500, 100]],
  ladder: [[220, 70, 220, 530], [380, 70, 380, 530], ...[150, 250, 350, 450].map((y) => [220, y, 380, y])],
  envelope: [
    [80, 170, 520, 170, 520, 440, 80, 440, 80, 170],
    [80, 170, 300, 330, 520, 170],
  ],
  house: [
    [140, 270, 460, 270, 460, 520, 140, 520, 140, 270],
    [140, 270, 300, 80, 460, 270],
    [260, 520, 260, 400, 340, 400, 340, 520],
  ],
};

export const isShape = (word: string): boolean => word in SHAPES;

function dealsAsWanted(seed: number, settings: Settings, players: number, wanted: Wanted): boolean {
  const run = new Run(partyRules, { settings, terms: TERMS, spareNames: [] }, seed);
  const seats = Array.from({ length: players }, (_, i) => `Player ${i}`);
  run.advance(1, [...seats.map((seat): Command => ({ kind: 'hello', seat, name: seat })), { kind: 'start' }]);
  const { room } = run.state;
  return wanted.every((suits, round) => {
    while (room.round <= round && room.phase !== 'final') run.advance(run.nextTick() ?? 0);
    return room.word !== null && suits(room.word.id);
  });
}

/** A test for each round's word, from the first round on. */
export type Wanted = ((word: string) => boolean)[];

/** A seed with which the real rules deal such words to so many players, none of whom is out before the last deal. */
export function seedFor(settings: Settings, players: number, wanted: Wanted): number {
  for (let seed = 1; seed <= MOST_SEEDS; seed++)
    if (dealsAsWanted(seed, settings, players, wanted)) return seed;
  throw new Error('No seed deals those words.');
}
