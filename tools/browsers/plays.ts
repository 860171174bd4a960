import { deepStrictEqual } from 'node:assert';
import type { Point } from '../../src/engine/core/grid.ts';
import { SHEET } from '../../src/formats/party/ink.ts';
import type { Player } from '../../src/formats/player.ts';
import type { Question } from '../../src/formats/questions.ts';
import { tableRules } from '../../src/game/party/rules/table/table.ts';
import { mazeSave, storeMaze } from '../driver/maze.ts';
import { fixSeed } from '../driver/party-page.ts';
import { easyGame } from '../driver/party-table.ts';
import { TERMS } from '../driver/party-words.ts';
import { openQuiz, quizSaveAt, waitingWith } from '../driver/quiz.ts';
import { look, type Sight } from '../driver/sight.ts';
import { expectRightAnswers, reachProblem, strike } from './fighting.ts';
import { seeWorld } from './picture.ts';
import type { Visitor } from './visitor.ts';

/** Its first level begins with a corridor ahead. */
const MAZE_SEED = 70;
const GUESSING_SEED = 1;

/** Its formula needs a script and fonts that nothing else loads. */
const QUESTION: Question = {
  ...{ id: 'seeded', topic: null, difficulty: null, pictures: [], markup: true },
  ...{ prompt: 'Is $x^2$ ever negative?', explanation: 'A square is $0$ or more.' },
  kind: 'true-false',
  answer: false,
};

async function standing(visitor: Visitor): Promise<Partial<Sight>> {
  await visitor.waitFor('quest/explore');
  const { ways, coins, hearts, carried } = await look(visitor.page);
  return { ways, coins, hearts, carried };
}

async function continueQuest(visitor: Visitor): Promise<void> {
  await visitor.choose('title.play');
  await visitor.choose('quest.continue');
  await visitor.find('main[data-screen="quest/explore"], main[data-screen="quest/continue"]');
  if (await visitor.has('main[data-screen="quest/continue"]')) await visitor.choose('quest.continue');
}

async function saveAndQuit(visitor: Visitor): Promise<void> {
  await visitor.press('p');
  await visitor.waitFor('quest/pause');
  await visitor.shoot('quest-pause');
  await visitor.choose('pause.save-and-quit');
  await visitor.waitFor('quest/menu');
  await visitor.shoot('quest-menu');
}

async function quest(visitor: Visitor): Promise<void> {
  await continueQuest(visitor);
  const { coins } = await standing(visitor);
  const doorway = await seeWorld(visitor);
  await visitor.shoot('quest-explore');
  await visitor.press('ArrowUp');
  await visitor.waitFor('quest/battle');
  await seeWorld(visitor, doorway);
  await visitor.shoot('quest-battle');
  while (await reachProblem(visitor, 'quest/explore')) {
    await visitor.shoot('quest-problem');
    await strike(visitor);
  }
  await expectRightAnswers(visitor, 'quest');

  const won = await standing(visitor);
  if (won.coins === coins) throw new Error('The battle paid nothing.');
  await saveAndQuit(visitor);
  await visitor.visit();
  await continueQuest(visitor);
  deepStrictEqual(await standing(visitor), won);
}

async function answerFirstProblem(visitor: Visitor, game: 'quest' | 'practice', shot: string): Promise<void> {
  await reachProblem(visitor);
  await seeWorld(visitor);
  await visitor.shoot(shot);
  await strike(visitor);
  await expectRightAnswers(visitor, game);
}

async function practice(visitor: Visitor): Promise<void> {
  await visitor.choose('title.practice');
  await visitor.read('topic.algebra');
  await visitor.shoot('practice-map');
  await answerFirstProblem(visitor, 'practice', 'practice-problem');
}

async function maze(visitor: Visitor, player: Player): Promise<void> {
  await storeMaze(visitor.page, player, mazeSave(MAZE_SEED));
  await visitor.choose('title.maze');
  await visitor.waitFor('maze/menu');
  await visitor.shoot('maze-menu');
  // After a click here the game would ask for pointer lock, which a window with no desktop cannot be relied on to keep.
  await visitor.press('Enter');
  await visitor.waitFor('maze/play');
  const start = await seeWorld(visitor);
  await visitor.shoot('maze-play');
  // These words say what is around the cell that the player is in.
  await visitor.holdUntilNew('ArrowUp', '.maze-play .for-reader[aria-live]');
  const further = await seeWorld(visitor, start);
  await visitor.holdUntilNew('ArrowRight', '.maze-compass');
  await seeWorld(visitor, further);
  await visitor.press('Escape');
  await visitor.waitFor('maze/pause');
}

async function quiz(visitor: Visitor, player: Player): Promise<void> {
  // The hero walks past one chest on the way to another, and either may be opened.
  const waiting = Object.assign({}, ...[0, 1, 2].map((chest) => waitingWith(QUESTION, chest)));
  await openQuiz(visitor, player, quizSaveAt({}, { waiting }));
  await visitor.choose('quiz.continue');
  await visitor.waitFor('quiz/room');
  await seeWorld(visitor);
  await visitor.shoot('quiz-room');
  await visitor.press('m');
  await visitor.enterUntil('a chest to open', 'main:not([data-busy]) .usable', () =>
    visitor.has('main[data-screen="quiz/question"]'),
  );
  await visitor.until('the font of formulas', () =>
    visitor.page.evaluate(() =>
      [...document.fonts].some(({ family, status }) => family.includes('KaTeX_Math') && status === 'loaded'),
    ),
  );
  await visitor.shoot('quiz-question');
  await visitor.until('a click on False', () => visitor.tryClick('main .quiz-options .option', 1));
  await visitor.press('Enter');
  await expectRightAnswers(visitor, 'quiz');
  await visitor.read('quiz.right');
  await visitor.shoot('quiz-explanation');
}

async function beginParty(visitor: Visitor, mode: 'draw' | 'guess', seed: number): Promise<void> {
  await visitor.page.evaluate(fixSeed, seed);
  await visitor.choose('title.party');
  await visitor.waitFor('party/menu');
  await visitor.shoot('party-menu');
  await visitor.choose('party.menu.table');
  await visitor.choose(`party.table.mode.${mode}`);
  await visitor.waitFor('party/table/players');
  await visitor.shoot('party-players');
  await visitor.choose('party.start');
  await visitor.choose('party.table.go');
  await visitor.waitFor(`party/table/${mode}`);
}

async function robotGuesses(visitor: Visitor): Promise<void> {
  const { seed, figure } = easyGame();
  await beginParty(visitor, 'draw', seed);
  await visitor.shoot('party-draw');
  const sheet = await visitor.until('a sheet', () =>
    visitor.page.evaluate(() => document.querySelector('.easel-sheet')?.getBoundingClientRect().toJSON()),
  );
  const corners = figure.map(([x, y]): Point => ({
    x: sheet.x + (x * sheet.width) / SHEET,
    y: sheet.y + (y * sheet.height) / SHEET,
  }));
  await visitor.remote.mouse([...corners.slice(0, 1), 'down', ...corners.slice(1), 'up']);
  await visitor.read('party.table.outcome.draw.right');
  await visitor.shoot('party-outcome');
}

async function robotDraws(visitor: Visitor): Promise<void> {
  const { turn } = tableRules.start(
    { settings: { mode: 'guess', avatars: [0], rounds: 1, picks: true }, terms: TERMS },
    GUESSING_SEED,
  );
  await beginParty(visitor, 'guess', GUESSING_SEED);
  await visitor.find('.sketch:not([data-lines="0"])');
  await visitor.shoot('party-guess');
  // A pick in the first moments of a turn is ignored.
  await visitor.until('the turn to end', async () => {
    await visitor.tryClick('main:not([data-busy]) .party-choice', turn.choices?.indexOf(turn.word));
    return visitor.has('main[data-screen="party/table/outcome"]');
  });
  await visitor.read('party.table.outcome.guess.right');
}

/** Runs in the page. Its next transaction never ends, as if the device were slow. */
function stallStorage(): void {
  const begin = IDBDatabase.prototype.transaction;
  IDBDatabase.prototype.transaction = function (...args) {
    const transaction = begin.apply(this, args);
    if (!transaction.objectStoreNames.contains('saves')) return transaction;
    const ask = (): void => void (transaction.objectStore('saves').count().onsuccess = ask);
    ask();
    document.body.dataset.stalled = '';
    return transaction;
  };
}

/** A page that is left in the middle of a transaction must not lock the next one out. */
async function leaving(visitor: Visitor): Promise<void> {
  await visitor.page.evaluate(stallStorage);
  await visitor.choose('title.play');
  await visitor.find('body[data-stalled]');
  await visitor.visit();
  await continueQuest(visitor);
  await visitor.waitFor('quest/explore');
  await saveAndQuit(visitor);
}

/** Each begins at the title, with a player stored who stands at the first level's entrance, one step from a fight. */
export const PLAYS: Record<string, (visitor: Visitor, player: Player) => Promise<void>> = {
  quest,
  practice,
  maze,
  quiz,
  'robot-guesses': robotGuesses,
  'robot-draws': robotDraws,
  leaving,
};

/** A first visit: a new player, the story and the tutorial's first fight. The player is there after a reload. */
export async function playOneFile(visitor: Visitor): Promise<void> {
  await visitor.visit();
  await visitor.read('offline.one-file');
  await answerFirstProblem(visitor, 'quest', 'file-problem');
  await visitor.visit();
  await visitor.find('.title-foot bdi');
  await expectRightAnswers(visitor, 'quest');
}
