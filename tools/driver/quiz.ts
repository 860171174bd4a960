import type { Player } from '../../src/formats/player.ts';
import type { Question } from '../../src/formats/questions.ts';
import type { Ledger, Place, QuizSave } from '../../src/formats/quiz-save.ts';
import { type Asked, askedOf, rightReply } from '../../src/game/quiz/rules/asking.ts';
import { newRun } from '../../src/game/quiz/rules/plan.ts';
import { atEntrance, NEW_SAVE, withProgress } from '../../src/game/quiz/rules/saves.ts';
import { playerKey } from '../../src/storage/tables.ts';
import { DUNGEON } from '../playtest/quiz.ts';
import { buildQuestionBank } from '../quiz-pack.ts';
import { readRows, writeRow } from './database.ts';
import type { Visiting } from './script.ts';
import type { Tab } from './tab.ts';

let bank: Question[] | undefined;

export function bankQuestions(): Question[] {
  return (bank ??= buildQuestionBank().questions);
}

/** A save whose latest run stands anywhere in the dungeon. */
export function quizSaveAt(
  place: Partial<Place> = {},
  run: Partial<Ledger> = {},
  questions = bankQuestions(),
): QuizSave {
  const start = atEntrance({ ...newRun(DUNGEON, questions, { pack: null, topics: null }, 1), ...run });
  return withProgress(NEW_SAVE, { run: start.run, place: { ...start.place, run: start.run.id, ...place } });
}

/** What waits in a chest of the first room, for a save that must ask one particular question. */
export function waitingWith(question: Question, chest = 0): Ledger['waiting'] {
  return {
    [`0/${chest}`]: { id: question.id, made: { template: 'seeded', question }, shuffle: 1, repeat: false },
  };
}

/** Stores a save, which may be damaged, and opens the game's menu. */
export async function openQuiz(tab: Visiting, player: Player, save: unknown): Promise<void> {
  await writeRow(tab.page, 'saves', playerKey(player.id, 'quiz'), { save, resume: null, revision: 'seed' });
  await tab.visit('#/quiz');
}

export async function storedQuiz({ page }: Tab): Promise<QuizSave> {
  const rows = await readRows<{ save: QuizSave; resume: QuizSave | null }>(page, 'saves');
  const [, row] = Object.entries(rows).find(([key]) => key.includes('/quiz')) ?? [];
  if (!row) throw new Error('No quiz has been saved.');
  return row.resume ?? row.save;
}

/** Plays the dungeon with the tab's hands. It learns each key from the question that the save says is waiting. */
export class Delver {
  constructor(
    private readonly tab: Tab,
    private readonly questions = bankQuestions(),
  ) {}

  /** Walks to the next chest and opens it. */
  async open(): Promise<void> {
    const { page, hands, say } = this.tab;
    if ((await page.locator('html').getAttribute('data-device')) === 'touch') {
      await page.getByRole('button', { name: say('quiz.hint.to-chest') }).tap();
      await this.tab.settle();
      await page.locator('main .usable').tap();
    } else {
      await hands.press('square');
      await hands.press('check');
    }
    await this.tab.waitFor('quiz/question');
  }

  /** The question that was shown last. */
  async asked(): Promise<Asked> {
    const { runs } = await storedQuiz(this.tab);
    const dealt = Object.values(runs[runs.length - 1]?.waiting ?? {}).pop();
    const asked = dealt && askedOf(this.questions, dealt);
    if (!asked) throw new Error('No question is waiting.');
    return asked;
  }

  /** Answers the question that is up, and stops at its explanation. */
  async reply(how: 'right' | 'wrong' = 'right'): Promise<Asked> {
    const asked = await this.asked();
    const { page, hands, say } = this.tab;
    const key = rightReply(asked);
    if (asked.question.kind === 'number') {
      const typed = String(how === 'right' ? key : key + asked.question.tolerance + 1);
      if (typed.startsWith('-')) await hands.choose(say('quiz.minus'));
      await hands.answer(typed.replace('-', ''));
      return asked;
    }
    const place = how === 'right' ? key : Number(key === 0);
    // The whole label is given, since a prompt can take the focus too, and may begin as an option does.
    const option = await page.locator('main .quiz-options .option').nth(place).textContent();
    await hands.choose(option?.trim() ?? '');
    await hands.press('check');
    return asked;
  }

  /** Opens the next chest, answers, and puts the explanation away. */
  async chest(how: 'right' | 'wrong' = 'right'): Promise<Asked> {
    await this.open();
    const asked = await this.reply(how);
    await this.tab.hands.press('check');
    return asked;
  }
}
