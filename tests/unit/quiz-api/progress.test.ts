import fc from 'fast-check';
import { expect, it } from 'vitest';
import rooms from '../../../content/quiz/rooms.json';
import { QUIZ } from '../../../src/formats/api/quiz.ts';
import { SYNC } from '../../../src/formats/api/sync.ts';
import { QUIZ_SAVE } from '../../../src/formats/quiz-save.ts';
import { descendsFrom } from '../../../src/formats/sync/lineage.ts';
import { historyOf } from '../../../src/game/quiz/rules/history.ts';
import { newRun } from '../../../src/game/quiz/rules/plan.ts';
import { quizRules } from '../../../src/game/quiz/rules/quiz.ts';
import {
  atEntrance,
  bookmarkAt,
  NEW_SAVE,
  withProgress,
  withSlot,
} from '../../../src/game/quiz/rules/saves.ts';
import { QUESTIONS } from '../../../src/server/quiz/bank.ts';
import { sample } from '../sample.ts';
import { answers, onEachDatabase } from '../server/harness.ts';

const FRESH = {
  current_room: 1,
  brightness_level: 100,
  total_correct: 0,
  total_incorrect: 0,
  game_completed: false,
};

/** What the game shows when Continue is pressed. */
function continued(save, log = []) {
  const bookmark = bookmarkAt(QUIZ_SAVE.schema.parse(save), historyOf(log, save.met), save.latest);
  const setup = {
    ...bookmark,
    dungeon: rooms,
    questions: QUESTIONS,
    past: { met: [], missed: [] },
    day: 1,
    bossTimer: 'off',
  };
  const { stage, misses, phase } = quizRules.view(quizRules.start(setup));
  return { room: stage + 1, brightness: 100 - 20 * misses, phase: phase.kind };
}

onEachDatabase('quiz progress', (open) => {
  async function player() {
    const server = await open();
    const { id, token } = await server.adult();
    const me = { token, params: { user_id: id, game: 'quiz' } };
    const send = (endpoint, body) => server.ok(endpoint, { ...me, body });
    const sendSave = (resume) =>
      send(SYNC.sendSave, { lineage: { tablet: 3 }, slots: { save: null, resume } });
    return { ...server, me, send, sendSave, saves: () => server.ok(SYNC.fetchSaves, me) };
  }

  it('gives back what was sent, and the game continues from it', async () => {
    const { me, send, saves } = await player();
    expect(await send(QUIZ.progress)).toEqual({
      ...FRESH,
      user_id: me.params.user_id,
      completed_rooms: [],
      last_saved: null,
    });
    const standing = fc.record({
      current_room: fc.integer({ min: 1, max: 10 }),
      brightness_level: fc.constantFrom(100, 80, 60, 40, 20, 0),
      total_correct: fc.nat(40),
      total_incorrect: fc.nat(9),
      game_completed: fc.boolean(),
    });
    for (const drawn of fc.sample(standing, { seed: 7, numRuns: sample(8, 60) })) {
      const won = drawn.game_completed && drawn.brightness_level > 0;
      const sent = { ...drawn, game_completed: won, ...(won && { current_room: 10 }) };
      expect(await send(QUIZ.saveProgress, sent)).toMatchObject(sent);
      expect(await send(QUIZ.progress)).toMatchObject(sent);
      const phase = won ? 'won' : sent.brightness_level === 0 ? 'lost' : 'exploring';
      expect((await saves()).map(({ slots }) => continued(slots.save))).toEqual([
        { room: sent.current_room, brightness: sent.brightness_level, phase },
      ]);
    }
  });

  it('changes one field and leaves the rest', async () => {
    const { send } = await player();
    await send(QUIZ.saveProgress, { total_correct: 7, total_incorrect: 1 });
    await send(QUIZ.setRoom, { current_room: 3 });
    await send(QUIZ.setBrightness, { brightness_level: 60 });
    const got = await send(QUIZ.progress);
    expect(got).toMatchObject({
      current_room: 3,
      brightness_level: 60,
      total_correct: 7,
      total_incorrect: 1,
      completed_rooms: [1, 2],
    });
    expect(await send(QUIZ.saveProgress, got)).toEqual(got);
  });

  it('reads a device’s save, and replaces it with one that descends from it and keeps all else', async () => {
    const { send, sendSave, saves } = await player();
    const run = { ...newRun(rooms, QUESTIONS, { pack: null, topics: null }, 5), misses: 2 };
    const place = { run: 5, stage: 4, opened: [0], position: null };
    await sendSave({
      ...withSlot(withProgress(NEW_SAVE, { run, place }), 0, place),
      met: ['nlp-001'],
      achievements: ['halfway'],
    });
    expect(await send(QUIZ.progress)).toMatchObject({ current_room: 5, brightness_level: 60 });

    await send(QUIZ.setBrightness, { brightness_level: 100 });
    const [{ lineage, slots }, rival] = await saves();
    expect([descendsFrom(lineage, { tablet: 3 }), rival, slots.resume]).toEqual([true, undefined, null]);
    expect(slots.save).toMatchObject({
      met: ['nlp-001'],
      achievements: ['halfway'],
      slots: [place, null, null],
      latest: { opened: [0] },
    });
    const misses = answers(1, 2, {
      game: 'quiz',
      question: 'nlp-001',
      verdict: 'wrong',
      params: { mode: 'chest', run: 5, day: 1 },
    });
    expect(continued(slots.save, misses)).toEqual({ room: 5, brightness: 100, phase: 'exploring' });
  });

  it('moves a short run to a room that only the whole dungeon has', async () => {
    const { send, sendSave } = await player();
    await sendSave(
      withProgress(
        NEW_SAVE,
        atEntrance(newRun(rooms, QUESTIONS.slice(0, 6), { pack: 'small', topics: null }, 5)),
      ),
    );
    expect(await send(QUIZ.setRoom, { current_room: 9 })).toMatchObject({ current_room: 9 });
  });

  it('refuses what is impossible, by name, and stores nothing', async () => {
    const { call, me, saves } = await player();
    for (const [endpoint, body, named] of [
      ...[0, 11, 2.5, '3', null].map((current_room) => [
        QUIZ.setRoom,
        { current_room },
        /current_room.*1 to 10/,
      ]),
      ...[-20, 50, 120].map((brightness_level) => [
        QUIZ.setBrightness,
        { brightness_level },
        /brightness_level.*100, 80/,
      ]),
      [QUIZ.saveProgress, { total_correct: -1 }, /total_correct/],
      [QUIZ.saveProgress, { total_incorrect: 1e9 }, /total_incorrect/],
      [QUIZ.saveProgress, { room: 3 }, /current_room/],
      [QUIZ.saveProgress, { current_room: 4, game_completed: true }, /current_room 10/],
      [QUIZ.saveProgress, { brightness_level: 0, game_completed: true }, /brightness_level/],
    ])
      expect(await call(endpoint, { ...me, body })).toMatchObject({
        status: 400,
        body: { message: expect.stringMatching(named) },
      });
    expect(await saves()).toEqual([]);
  });

  it('leaves a save from a newer version as it is', async () => {
    const { refusal, me, sendSave, saves } = await player();
    await sendSave({ version: 99 });
    expect(await refusal(QUIZ.setRoom, { ...me, body: { current_room: 2 } })).toBe('invalid');
    expect(await saves()).toMatchObject([{ slots: { resume: { version: 99 } } }]);
  });

  it('does not take a save that is an empty list for no save', async () => {
    const { refusal, me, sendSave } = await player();
    await sendSave([]);
    expect(await refusal(QUIZ.setRoom, { ...me, body: { current_room: 2 } })).toBe('invalid');
  });

  it('is out of reach of a classmate and of the teacher', async () => {
    const { classroom, refusal, ok } = await open();
    const { teacher, pupils } = await classroom();
    const request = { params: { user_id: pupils[0].id }, body: { current_room: 2, brightness_level: 20 } };
    for (const { token } of [teacher, pupils[1]])
      for (const endpoint of [QUIZ.progress, QUIZ.saveProgress, QUIZ.setRoom, QUIZ.setBrightness])
        expect(await refusal(endpoint, { ...request, token })).toBe('forbidden');
    expect(await ok(QUIZ.progress, { params: request.params, token: pupils[0].token })).toMatchObject(FRESH);
  });
});
