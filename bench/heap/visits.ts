import { randomUUID } from 'node:crypto';
import { DIRECTIONS } from '../../src/engine/core/grid.ts';
import { TICK_MS } from '../../src/engine/core/rules.ts';
import type { Update } from '../../src/engine/driver.ts';
import type { Player } from '../../src/formats/player.ts';
import { generateMaze } from '../../src/game/maze/rules/generate.ts';
import { beside, cellOf, type Maze, middleOf } from '../../src/game/maze/rules/maze.ts';
import type { MazeGame } from '../../src/game/maze/rules/state.ts';
import { SPEED } from '../../src/game/maze/rules/walking.ts';
import { ARTIST_MS, DRAW_MS, ROUND_COUNTS } from '../../src/game/party/rules/pace.ts';
import { playerKey } from '../../src/storage/tables.ts';
import { writeRow } from '../../tools/driver/database.ts';
import { enterKey, overheardProblem } from '../../tools/driver/entries.ts';
import { doorstepOf, keyboardLegs, mazeSave, route } from '../../tools/driver/maze.ts';
import { setRounds, trace } from '../../tools/driver/party-page.ts';
import { tableView } from '../../tools/driver/party-table.ts';
import { SHAPES } from '../../tools/driver/party-words.ts';
import { Player as QuestPlayer } from '../../tools/driver/player.ts';
import { Delver, quizSaveAt } from '../../tools/driver/quiz.ts';
import { continueGame, questContent, saveAt } from '../../tools/driver/seed.ts';
import type { Tab } from '../../tools/driver/tab.ts';

const THINKING_MS = { problem: 8000, question: 20_000 };
const PLAIN_ENTRIES = ['number', 'fraction', 'choice', 'order'];
const MOUSE = { x: 320, y: 240 };
const MAZE_LEVEL = 12;

/** Goes into a game with no reload, and yields after each small piece of play. Each lap is in another place. */
export type Visit = (tab: Tab, player: Player, lap: number) => AsyncGenerator<void>;

async function enter(
  tab: Tab,
  { id }: Player,
  game: 'quest' | 'maze' | 'quiz',
  save: unknown,
): Promise<void> {
  await writeRow(tab.page, 'saves', playerKey(id, game), { save, resume: null, revision: randomUUID() });
  await tab.follow(`#/${game}`);
  await tab.waitFor(`${game}/menu`);
}

const quest: Visit = async function* (tab, player, lap) {
  const { dungeons } = questContent();
  const level = dungeons[lap % dungeons.length]?.levels[0] as string;
  await enter(tab, player, 'quest', saveAt({ level }));
  await continueGame(tab);
  const bot = new QuestPlayer(tab);
  for (let turn = 1; ; turn++) {
    await bot.playUntil(({ problem, lesson }) => problem !== '' && !lesson);
    await tab.clock.advance(THINKING_MS.problem);
    await tab.settle();
    const problem = (await bot.look()).problem && (await overheardProblem(tab));
    // Some are given up, for their hint and their lesson.
    if (problem && turn % 5 > 0 && PLAIN_ENTRIES.includes(problem.entry.kind)) await enterKey(tab, problem);
    else if (problem) for (let i = 0; i < 2; i++) await tab.hands.press('square');
    yield;
  }
};

async function* walk(tab: Tab, maze: Maze, goal: number): AsyncGenerator<void> {
  const legs = keyboardLegs(tab, maze.facing, MOUSE);
  for (;;) {
    const { position } = (await tab.clock.overhear<Update<MazeGame>>()).view;
    const here = cellOf(maze, position);
    const [next] = route(maze, here, goal);
    const facing = DIRECTIONS.find((side) => beside(maze, here, side) === next);
    if (here === goal || next === undefined || !facing) return;
    const { x, y } = middleOf(maze, next);
    await legs.face(facing);
    await legs.forward(true);
    await tab.settle();
    await tab.clock.advance((Math.min(1, Math.hypot(x - position.x, y - position.y)) / SPEED) * TICK_MS);
    await legs.forward(false);
    await tab.settle();
    yield;
  }
}

const maze: Visit = async function* (tab, player, lap) {
  const plan = generateMaze(lap, MAZE_LEVEL);
  await enter(tab, player, 'maze', mazeSave(lap, { level: MAZE_LEVEL }));
  // With time skipped, a walk would not stop until it met a wall.
  await tab.clock.holdAnimations();
  try {
    await tab.hands.choose(tab.say('maze.continue', { level: MAZE_LEVEL }));
    await tab.waitFor('maze/play');
    await tab.page.mouse.click(MOUSE.x, MOUSE.y);
    await tab.page.waitForFunction(() => document.pointerLockElement !== null);
    // The rules' first report can come too soon to be overheard, and a step brings another.
    await tab.hands.press('up');
    for (const chest of plan.chests) {
      const { cell, facing } = doorstepOf(plan, chest.cell);
      yield* walk(tab, plan, cell);
      await keyboardLegs(tab, plan.facing, MOUSE).face(facing);
      await tab.hands.press('check');
    }
  } finally {
    await tab.clock.skipAnimations();
  }
};

/** A run keeps its misses, whichever save it is opened from, so each visit begins a new one. */
let quizRuns = 0;

const quiz: Visit = async function* (tab, player, lap) {
  await enter(tab, player, 'quiz', quizSaveAt({ stage: lap }, { id: ++quizRuns }));
  await tab.choose('quiz.continue');
  await tab.waitFor('quiz/room');
  const delver = new Delver(tab);
  for (let asked = 0; ;) {
    // This walks to the next chest and opens it, or else goes on to the next room.
    for (const action of ['square', 'check'] as const) await tab.hands.press(action);
    if ((await tab.screen()) === 'quiz/question') {
      await tab.clock.advance(THINKING_MS.question);
      await delver.reply(++asked % 3 === 0 ? 'wrong' : 'right');
      await tab.hands.press('check');
    }
    yield;
  }
};

const party: Visit = async function* (tab, _, lap) {
  const mode = lap % 2 === 0 ? 'draw' : 'guess';
  await tab.follow('#/party');
  await tab.waitFor('party/menu');
  await tab.choose('party.menu.table', `party.table.mode.${mode}`);
  await setRounds(tab, Math.max(...ROUND_COUNTS));
  await tab.choose('party.start');
  await tab.waitFor('party/table/ready');
  await tab.choose('party.table.go');
  for (;;) {
    const { phase, turn } = await tableView(tab);
    if (phase !== 'turn') await tab.hands.press('check');
    else if (mode === 'draw') {
      await trace(tab.page, Object.values(SHAPES).flat().slice(0, 4), 'mouse');
      await tab.clock.advance(DRAW_MS);
    } else {
      await tab.page.locator('.sketch:not([data-lines="0"])').waitFor();
      await tab.clock.advance(ARTIST_MS);
      await tab.choose(`party.word.${turn.word}`);
    }
    await tab.settle();
    yield;
  }
};

export const VISITS = { quest, maze, quiz, party };
