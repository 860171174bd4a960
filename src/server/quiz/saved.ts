import type { Answered, Progress } from '../../formats/api/quiz.ts';
import type { SentAnswer } from '../../formats/api/sync.ts';
import { checkpointsIn, SLOTS, type Slots } from '../../formats/player-file.ts';
import { QUIZ_SAVE, type QuizSave } from '../../formats/quiz-save.ts';
import { NEW_SAVE } from '../../game/quiz/rules/saves.ts';
import type { Queries } from '../database/tables.ts';
import { Refused } from '../refused.ts';
import { answeredQuestions, parseAnswer } from '../sync/answers.ts';
import { type HeldSave, readSaves } from '../sync/saves.ts';
import { standingIn } from './standing.ts';

export const GAME = 'quiz';
/** The latest moment that a Date can hold. A device's clock may say anything. */
const END_OF_TIME = 8.64e15;

/** The resume point, or else the save, as the game would load it. Null if neither can be read. */
function loaded(slots: Slots | undefined): QuizSave | null {
  const isEmpty = SLOTS.every((slot) => (slots?.[slot] ?? null) === null);
  return isEmpty ? NEW_SAVE : (checkpointsIn(QUIZ_SAVE, slots)[0] ?? null);
}

export function saveIn(slots: Slots | undefined): QuizSave {
  const save = loaded(slots);
  if (!save)
    throw new Refused('invalid', 'Your quiz save is damaged, or from a newer version. It is left as it is.');
  return save;
}

export function progressOf(account: string, held: HeldSave | undefined): Progress {
  const standing = standingIn(saveIn(held?.slots));
  const cleared = standing.current_room - Number(!standing.game_completed);
  return {
    user_id: account,
    ...standing,
    completed_rooms: Array.from({ length: cleared }, (_, i) => i + 1),
    last_saved: held ? new Date(held.saved).toISOString() : null,
  };
}

/** The questions that the account has answered, or has been shown in the game on any device. */
export async function metBy(queries: Queries, account: string): Promise<string[]> {
  const saves = await readSaves(queries, account, GAME);
  return [
    ...(await answeredQuestions(queries, account)),
    ...saves.flatMap(({ slots }) => loaded(slots)?.met ?? []),
  ];
}

function answeredOf(account: string, { question = '', verdict, params, time }: SentAnswer): Answered {
  return {
    user_id: account,
    question_id: question,
    answered_correctly: verdict === 'right',
    room_number: Number.isSafeInteger(params.room) ? Number(params.room) : null,
    answered_at: new Date(Math.min(time, END_OF_TIME)).toISOString(),
  };
}

/** The first answer that came for each question, or for the one that is named. */
export async function firstAnswers(
  queries: Queries,
  account: string,
  question?: string,
): Promise<Answered[]> {
  const own = queries.selectFrom('answers').where('account', '=', account);
  const firsts = (
    question === undefined
      ? own.where('question', 'is not', null)
      : own.where('question', '=', JSON.stringify(question))
  )
    .select(({ fn }) => fn.min('arrival').as('arrival'))
    .groupBy('question');
  const rows = await own.select('answer').where('arrival', 'in', firsts).orderBy('arrival').execute();
  return rows.map((row) => answeredOf(account, parseAnswer(row)));
}
