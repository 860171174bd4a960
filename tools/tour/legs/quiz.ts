import type { Question } from '../../../src/formats/questions.ts';
import type { QuizSave, Result } from '../../../src/formats/quiz-save.ts';
import { withSlot } from '../../../src/game/quiz/rules/saves.ts';
import { bankQuestions, Delver, openQuiz, quizSaveAt, waitingWith } from '../../driver/quiz.ts';
import type { Guide } from '../guide.ts';
import { type Leg, stop } from '../stop.ts';

const QUESTION = 'quiz/question';

const COMMON = { topic: 'statistics', difficulty: 'easy' as const, pictures: [], markup: true };

/** Its own words, so that the stops stay the same when the bank changes. */
const CHOICE: Question = {
  ...COMMON,
  ...{ id: 'tour-choice', kind: 'choice', ordered: true, answer: 1 },
  prompt: 'What does `mean([2, 4, 9])` give?',
  options: ['4', '5', '7', '15'],
  explanation: 'The sum is 15, and there are three values. The middle value, 4, is the median.',
};

const NUMBER: Question = {
  ...COMMON,
  ...{ id: 'tour-number', kind: 'number', answer: -1.5, tolerance: 0.1 },
  prompt: 'What is the mean of -4 and 1?',
  explanation: '',
};

/** One result in each topic, of which two are misses. */
function results(): Result[] {
  const topics = [...new Set(bankQuestions().map(({ topic }) => topic))];
  const [dealt] = Object.values(waitingWith(CHOICE));
  return topics.flatMap((topic, i) =>
    dealt ? [{ spot: '0/0', dealt, topic, difficulty: null, right: i > 1 }] : [],
  );
}

async function playOn(guide: Guide, save: QuizSave): Promise<void> {
  await openQuiz(guide.tab, await guide.player(), save);
  await guide.choose('quiz.continue');
}

const theMenus: Leg = {
  name: 'the quiz’s menus',
  stops: [
    stop('quiz-menu', 'quiz/menu', async (guide) => {
      const other = quizSaveAt({ stage: 3 }, { id: 2, pack: 'removed', misses: 1 });
      const latest = quizSaveAt();
      const runs = [...latest.runs, ...other.runs];
      const save = { ...latest, runs, achievements: ['first-chest', 'streak', 'daily'] };
      await openQuiz(guide.tab, await guide.player(), other.latest && withSlot(save, 0, other.latest));
    }),
    stop('quiz-about', 'quiz/about', (guide) => guide.choose('quiz.about')),
    stop('quiz-achievements', 'quiz/achievements', (guide) => guide.choose('back', 'quiz.achievements')),
    stop('quiz-load', 'quiz/load', async (guide) => {
      await guide.press('x');
      await guide.choose('quiz.load');
    }),
    stop('quiz-no-pack', 'quiz/no-pack', (guide) => guide.press('check')),
    stop('quiz-study-setup', 'quiz/setup', (guide) => guide.choose('back', 'quiz.study')),
    stop('quiz-study-done', 'quiz/study-done', async (guide) => {
      await guide.choose('quiz.setup.begin');
      await guide.press('check', 'check');
      await guide.choose('quiz.go-on', 'quiz.study.stop');
    }),
    stop('quiz-pause', 'quiz/pause', async (guide) => {
      await guide.choose('main-menu', 'quiz.continue');
      await guide.press('x');
    }),
    stop('quiz-save', 'quiz/save', (guide) => guide.choose('quiz.save')),
    stop('quiz-replace', 'quiz/replace', (guide) => guide.press('check')),
  ],
};

const aRun: Leg = {
  name: 'a run of the quiz',
  stops: [
    stop('quiz-room', 'quiz/room', (guide) =>
      playOn(guide, quizSaveAt({}, { waiting: waitingWith(CHOICE) })),
    ),
    stop('quiz-question', `${QUESTION} .option`, ({ tab }) => new Delver(tab).open()),
    stop('quiz-explanation', 'quiz/explanation .wrong', ({ tab }) => new Delver(tab).reply('wrong')),
    stop('quiz-number', `${QUESTION} .typed`, async (guide) => {
      await playOn(guide, quizSaveAt({}, { waiting: waitingWith(NUMBER), misses: 4, results: results() }));
      await new Delver(guide.tab).open();
    }),
    stop('quiz-game-over', 'quiz/game-over', async (guide) => {
      await guide.tab.hands.answer('2');
      await guide.choose('quiz.go-on');
    }),
    stop('quiz-victory', 'quiz/victory', (guide) =>
      playOn(guide, quizSaveAt({ stage: 10 }, { won: true, misses: 2, results: results() })),
    ),
    stop('quiz-boss', 'quiz/boss', (guide) => guide.choose('quiz.boss.fight')),
  ],
};

export const QUIZ_LEGS = [theMenus, aRun];
