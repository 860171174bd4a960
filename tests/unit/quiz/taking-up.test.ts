import { describe, expect, it } from 'vitest';
import { BOTS } from '../../../src/game/quiz/bots/bots.ts';
import { newlyEarned } from '../../../src/game/quiz/rules/achievements.ts';
import { dailyRun, isLost } from '../../../src/game/quiz/rules/plan.ts';
import { scoredAtWin } from '../../../src/game/quiz/rules/results.ts';
import { bookmarkAt, canContinue, dailyOn, withSlot } from '../../../src/game/quiz/rules/saves.ts';
import { DUNGEON } from '../../../tools/playtest/quiz.ts';
import { Sitter, wrongly } from './sitting.ts';

const held = (sitter, place = sitter.save.latest) => bookmarkAt(sitter.save, sitter.history, place);

function miss(sitter, times) {
  return Array.from({ length: times }, () => sitter.answer(wrongly).dealt.id);
}

describe('the daily challenge, from an older save', () => {
  const enter = (sitter) => sitter.open(dailyOn(sitter.save, sitter.history, dailyRun(DUNGEON, sitter.day)));

  it.each([
    ['before it began', () => {}],
    ['with its question waiting', (sitter) => enter(sitter).reach()],
  ])('made %s, goes on to the question that would have come next', (_, prepare) => {
    const sitter = new Sitter();
    prepare(sitter);
    const older = sitter.save;
    const missed = miss(enter(sitter), 2);
    const next = sitter.reach().dealt;
    sitter.save = older;
    expect(missed).not.toContain(enter(sitter).reach().dealt.id);
    expect([sitter.reach().dealt, sitter.view.misses]).toEqual([next, 2]);
  });

  it('does not ask again what was answered rightly', () => {
    const sitter = new Sitter();
    const older = sitter.save;
    const { dealt } = enter(sitter).answer();
    sitter.save = older;
    expect(enter(sitter).reach().dealt.id).not.toBe(dealt.id);
  });

  it('is taken up on the same day, and begun afresh on the next', () => {
    const sitter = new Sitter();
    enter(sitter).play();
    expect(enter(sitter).view.phase.kind).toBe('won');
    sitter.day++;
    expect(enter(sitter).view).toMatchObject({ stage: 0, phase: { kind: 'exploring' } });
  });
});

it('leads to the results after a reload during the fifth miss’s explanation, and only once', () => {
  const sitter = new Sitter().begin();
  miss(sitter, 5);
  expect(canContinue(held(sitter))).toBe(true);
  expect(sitter.load().send({ type: 'seek' })).toEqual([]);
  sitter.play();
  expect([sitter.view.phase.kind, sitter.run.results.length]).toEqual(['lost', 5]);
  expect(canContinue(held(sitter))).toBe(false);
});

describe('an early slot of a run that was won', () => {
  function replaying() {
    const sitter = new Sitter().begin();
    sitter.save = withSlot(sitter.save, 0, sitter.save.latest);
    miss(sitter, 1);
    sitter.play(BOTS.perfect);
    sitter.save = withSlot(sitter.save, 1, sitter.save.latest);
    return sitter.load(sitter.save.slots[0]);
  }

  it('can be played until the light is out, and the win stays as it was', () => {
    const sitter = replaying();
    sitter.play(wrongly);
    expect(sitter.view).toMatchObject({ stage: 0, misses: 5, phase: { kind: 'lost' } });
    for (const place of [sitter.save.latest, ...sitter.save.slots.slice(0, 2)]) {
      expect(isLost(held(sitter, place).run)).toBe(false);
      expect(sitter.load(place).view).toMatchObject({ misses: 1, phase: { kind: 'won' } });
      expect(scoredAtWin(sitter.run)).toHaveLength(31);
    }
  });

  it('earns no narrow victory by missing afterwards', () => {
    const sitter = replaying();
    miss(sitter, 3);
    expect(newlyEarned(sitter.save, sitter.history)).not.toContain('last-light');
  });
});
