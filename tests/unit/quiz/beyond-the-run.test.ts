import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createRandom } from '../../../src/engine/core/random.ts';
import { LOOK_CHOICES } from '../../../src/formats/look.ts';
import { QUIZ_SAVE } from '../../../src/formats/quiz-save.ts';
import { BOTS } from '../../../src/game/quiz/bots/bots.ts';
import { ACHIEVEMENTS, newlyEarned } from '../../../src/game/quiz/rules/achievements.ts';
import { askedOf, attemptOf } from '../../../src/game/quiz/rules/asking.ts';
import { withTimeSpent } from '../../../src/game/quiz/rules/boss.ts';
import { compute, deckOf, handOut } from '../../../src/game/quiz/rules/deal.ts';
import { historyOf } from '../../../src/game/quiz/rules/history.ts';
import { missedIn, scoresByTopic } from '../../../src/game/quiz/rules/results.ts';
import { withProgress } from '../../../src/game/quiz/rules/saves.ts';
import { dealStudy, dueIn } from '../../../src/game/quiz/rules/study.ts';
import { fixturesOf } from '../../../src/game/quiz/view/scene/furniture.ts';
import { buildArtPack } from '../../../tools/art/build.ts';
import { readMessages } from '../../../tools/messages.ts';
import { DUNGEON, playtestQuiz } from '../../../tools/playtest/quiz.ts';
import { sample } from '../sample.ts';
import { BANK, packOf, Sitter, wrongly } from './sitting.ts';

describe('Study', () => {
  const deck = deckOf(BANK, true, null);
  const random = createRandom(1);
  const first = handOut(random, BANK[0].id, false);
  const attempt = (dealt, day, right) =>
    attemptOf(askedOf(BANK, dealt), { reply: 0, right }, { mode: 'study', day }, 0);
  const next = (log, day, from = deck, difficulty = null) =>
    dealStudy(random, from, historyOf(log, []), { difficulty, before: [], day });

  function returns(isRightOn) {
    const log = [attempt(first, 0, false)];
    for (let day = 0; day < 60; day++)
      if (dueIn(deck, historyOf(log, []), null, day).length > 0)
        log.push(attempt(first, day, isRightOn(day)));
    return log.slice(1).map(({ params }) => params.day);
  }

  it('brings a miss back after 1, 3 and 7 days, and then no more', () => {
    expect(returns(() => true)).toEqual([1, 4, 11]);
  });

  it('starts again after another miss', () => {
    expect(returns((day) => day !== 4)).toEqual([1, 4, 5, 8, 15]);
  });

  it('gives no credit for a right answer before the day', () => {
    const log = [attempt(first, 0, false), attempt(first, 0, true)];
    expect(next(log, 0).review).toBe(false);
    expect(next(log, 1)).toMatchObject({ review: true, dealt: { id: first.id } });
  });

  it('brings a computed miss back as the same template', () => {
    const missed = compute(random, deck.templates[0]);
    expect(next([attempt(missed, 0, false)], 1).dealt.made.template).toBe(missed.made.template);
  });

  it('gives a computed miss new numbers, even where chance offers the old ones', () => {
    const missed = compute(createRandom(5), deck.templates[0]);
    const history = historyOf([attempt(missed, 0, false)], []);
    const { dealt } = dealStudy(createRandom(5), deck, history, { difficulty: null, before: [], day: 1 });
    expect(dealt.made.template).toBe(missed.made.template);
    expect(dealt.id).not.toBe(missed.id);
  });

  it('keeps to the chosen topics and difficulty', () => {
    for (let i = 0; i < 30; i++) {
      const { dealt } = next([attempt(first, 0, false)], 9, deckOf(BANK, true, ['nlp']), 'hard');
      expect(askedOf(BANK, dealt).question).toMatchObject({ topic: 'nlp', difficulty: 'hard' });
    }
  });

  it('knows from the log alone what a run has met and missed', () => {
    const sitter = new Sitter().begin();
    const { dealt } = sitter.answer(wrongly);
    const history = historyOf(sitter.log, []);
    expect([history.met, history.missed]).toEqual([[dealt.id], [dealt.id]]);
    expect(dueIn(deck, history, null, sitter.day + 1)).toHaveLength(1);
  });
});

describe('the boss', () => {
  function inLair(bossTimer = 'normal', questions = BANK) {
    const sitter = Object.assign(new Sitter(questions), { bossTimer }).begin();
    sitter.load({ ...sitter.save.latest, stage: sitter.run.stages.length });
    sitter.send({ type: 'fight' });
    return sitter;
  }

  it('is not offered before the victory', () => {
    expect(new Sitter().begin().send({ type: 'fight' })).toEqual([]);
  });

  it.each([
    ['normal', 60],
    ['long', 120],
  ])('with the %s timer allows %i seconds, and takes a heart but no light', (bossTimer, seconds) => {
    const sitter = inLair(bossTimer);
    sitter.reach();
    sitter.send({ type: 'close' });
    expect(sitter.wait(seconds * 60 - 2)).toEqual([]);
    sitter.wait(1);
    expect(sitter.log).toMatchObject([{ verdict: 'wrong', timedOut: true, durationMs: seconds * 1000 }]);
    expect(sitter.view).toMatchObject({ misses: 0, fight: { misses: 1 }, phase: { kind: 'explaining' } });
  });

  it('gives back none of the time spent on a question that was left, and all of it for the next', () => {
    const sitter = inLair();
    const { dealt } = sitter.reach();
    sitter.wait(45 * 60);
    const { run, place, tick, phase } = sitter.game.state;
    sitter.save = withProgress(sitter.save, { place, run: withTimeSpent(run, phase, tick) });
    sitter.load().send({ type: 'fight' });
    expect(sitter.reach().dealt).toEqual(dealt);
    expect(sitter.game.nextTick() - sitter.game.state.tick).toBe(15 * 60);
    sitter.answer();
    sitter.reach();
    expect(sitter.game.nextTick() - sitter.game.state.tick).toBe(60 * 60);
  });

  it('waits for ever with the timer off, even if that is chosen during a question', () => {
    const sitter = inLair();
    sitter.reach();
    sitter.send({ type: 'timer', bossTimer: 'off' });
    expect(sitter.game.nextTick()).toBeNull();
  });

  it.each([BANK, packOf(1)].map((questions) => [questions]))('falls to five right answers', (questions) => {
    const sitter = inLair('normal', questions);
    expect(sitter.play().map(({ type }) => type)).toContain('boss-beaten');
    expect(sitter.log).toHaveLength(5);
  });

  it('keeps its score over a reload, wins at the third miss, and can be fought again', () => {
    const sitter = inLair();
    sitter.answer(wrongly);
    sitter.load().send({ type: 'fight' });
    sitter.play(wrongly);
    expect([sitter.log.length, sitter.view.phase.kind]).toEqual([3, 'won']);
    sitter.send({ type: 'fight' });
    expect(sitter.view.fight).toEqual({ hits: 0, misses: 0 });
  });
});

describe('the end of a run', () => {
  const earned = (sitter) => newlyEarned(sitter.save, sitter.history);

  it('gives results by topic, the weakest first, and the misses', () => {
    const sitter = new Sitter().begin();
    const { dealt, question } = sitter.answer(wrongly);
    sitter.play();
    const scores = scoresByTopic(sitter.run.results);
    expect(scores[0]).toEqual({ topic: question.topic, right: scores[0].asked - 1, asked: scores[0].asked });
    expect(scores.reduce((sum, { asked }) => sum + asked, 0)).toBe(31);
    expect(missedIn(sitter.run.results)).toEqual([dealt]);
  });

  it('earns what it should and nothing else', () => {
    const usual = ['first-chest', 'streak', 'all-topics', 'halfway', 'expert', 'victory'];
    for (const [misses, more] of [
      [0, ['flawless']],
      [2, []],
      [4, ['last-light']],
    ]) {
      const sitter = new Sitter().begin();
      for (let i = 0; i < misses; i++) sitter.answer(wrongly);
      expect(earned(sitter)).toEqual([]);
      sitter.play(BOTS.perfect);
      expect(earned(sitter)).toEqual([...usual, ...more]);
    }
    const short = new Sitter(packOf(1)).begin();
    short.play();
    expect(earned(short)).toEqual(['first-chest', 'own-pack']);
  });
});

it('opens a save of version 1 where it was left', () => {
  const fixture = JSON.parse(
    readFileSync(new URL('../../fixtures/saves/quiz-v1.json', import.meta.url), 'utf8'),
  );
  const sitter = Object.assign(new Sitter(), { save: QUIZ_SAVE.schema.parse(fixture) }).load();
  expect(sitter.view).toMatchObject({ stage: 1, misses: 1 });
  expect(sitter.reach().dealt).toEqual(fixture.runs[0].waiting['1/0']);
});

it('has the art and the words for every room, hero and achievement', () => {
  const rooms = [...DUNGEON.rooms, DUNGEON.lair];
  const { sprites } = buildArtPack('quiz');
  const pictures = [
    ...rooms.flatMap((room) => [
      ...fixturesOf(room).map(({ sprite }) => sprite),
      ...[`floors/${room.floor}`, `walls/${room.wall}`, `carpets/${room.carpet}`],
      ...(room.map.join().includes('~') ? [`pool-${room.pool}`] : []),
    ]),
    ...LOOK_CHOICES.hair.map((style) => `hero/head-${style}`),
    ...ACHIEVEMENTS.map((id) => `badges/${id}`),
  ];
  expect(pictures.filter((name) => !sprites[name])).toEqual([]);
  expect(
    rooms.flatMap(({ map, props }) =>
      map
        .join('')
        .match(/[a-z]/g)
        .filter((mark) => !props[mark]),
    ),
  ).toEqual([]);
  const words = readMessages('en', 'quiz/');
  const keys = [
    ...DUNGEON.rooms.map(({ id }) => `quiz.room.${id}`),
    ...ACHIEVEMENTS.flatMap((id) => [`quiz.badge.${id}`, `quiz.badge.${id}.how`]),
  ];
  expect(keys.filter((key) => !words[key])).toEqual([]);
});

it('is always won by the perfect bot, and never by the guesser', () => {
  const runs = sample(3, 300);
  expect(playtestQuiz(runs).bots).toMatchObject({
    perfect: { runs, wins: runs },
    guesser: { runs, wins: 0 },
  });
});
