import { CLASSES } from '../../../src/formats/api/classes.ts';
import { SYNC } from '../../../src/formats/api/sync.ts';
import { DEFAULT_PREFERENCES } from '../../../src/formats/player.ts';
import { answers } from './harness.ts';

export const HERO = {
  name: 'Sparrow',
  look: { skin: 'tan', hair: 'curls', hairColor: 'black', outfit: 'teal' },
  preferences: DEFAULT_PREFERENCES,
};

const QUESTION = { id: 'q', topic: null, difficulty: null, pictures: [], explanation: '', markup: false };
export const PACK = {
  title: 'Rivers',
  questions: [{ ...QUESTION, kind: 'true-false', prompt: 'The Nile flows north.', answer: true }],
};

export const assignment = (id, changes = {}) => ({
  id,
  title: '',
  work: { kind: 'standards', standards: ['4.NBT.4'] },
  problems: 10,
  timers: false,
  hidesGames: false,
  ...changes,
});

export const save = (lineage, checkpoint = { version: 1, lineage }) => ({
  lineage,
  slots: { save: checkpoint, resume: null },
});

export const mazeSave = (day, level, ticks) => ({
  version: 1,
  best: null,
  daily: { day, level, ticks },
  run: null,
});

export const quizSave = (roomsCleared) => ({
  version: 1,
  met: [],
  runs: [],
  latest: null,
  daily: null,
  slots: [null, null, null],
  roomsCleared,
  achievements: [],
});

/** A class of two with a row in every table. All of its text holds `mark`, and its first pupil's own has it twice. */
export async function fillClass(server, mark) {
  const { ok } = server;
  const made = await server.classroom([`Ada ${mark}${mark}`, `Ben ${mark}`], mark);
  const { asTeacher, pupils } = made;
  const [{ id, token }] = pupils;
  const own = mark + mark;
  const work = { kind: 'pack', pack: 'rivers' };
  await ok(CLASSES.edit, { ...asTeacher, body: { leaderboards: true } });
  await ok(CLASSES.putPack, {
    ...asTeacher,
    params: { ...asTeacher.params, pack_id: 'rivers' },
    body: { ...PACK, title: own },
  });
  await ok(CLASSES.setWork, {
    ...asTeacher,
    body: { assignment: assignment('hers', { title: own, work }), pupils: [id] },
  });
  await ok(CLASSES.setWork, {
    ...asTeacher,
    body: { assignment: assignment('both', { title: mark }), pupils: pupils.map((pupil) => pupil.id) },
  });
  await ok(SYNC.sendAnswers, { token, body: { answers: answers(1, 20, { response: own }) } });
  await ok(SYNC.sendSave, {
    token,
    params: { game: 'quest' },
    body: save({ tablet: 1 }, { version: 1, own }),
  });
  await ok(SYNC.sendSave, {
    token,
    params: { game: 'quiz' },
    body: save({ tablet: 1 }, { ...quizSave(4), met: [own] }),
  });
  await ok(SYNC.sendHero, { token, body: { ...HERO, name: own } });
  return made;
}
