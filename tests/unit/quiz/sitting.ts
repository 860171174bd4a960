import { Run } from '../../../src/engine/core/run.ts';
import { BOTS, play } from '../../../src/game/quiz/bots/bots.ts';
import { rightReply } from '../../../src/game/quiz/rules/asking.ts';
import { historyOf } from '../../../src/game/quiz/rules/history.ts';
import { newRun } from '../../../src/game/quiz/rules/plan.ts';
import { quizRules } from '../../../src/game/quiz/rules/quiz.ts';
import {
  atEntrance,
  bookmarkAt,
  NEW_SAVE,
  withMet,
  withProgress,
} from '../../../src/game/quiz/rules/saves.ts';
import { QUIZ_SAVE } from '../../../src/formats/quiz-save.ts';
import { DUNGEON } from '../../../tools/playtest/quiz.ts';
import { buildQuestionBank } from '../../../tools/quiz-pack.ts';

export const BANK = buildQuestionBank().questions;

export const wrongly = (asked) =>
  asked.order.length > 0 ? Number(rightReply(asked) === 0) : rightReply(asked) + 99;

/** A plain imported question. */
export const choice = (id, more = {}) => ({
  ...{ id: `q${id}`, topic: null, difficulty: null, prompt: `Question ${id}`, pictures: [], explanation: '' },
  ...{ markup: false, kind: 'choice', options: ['a', 'b', 'c', 'd'], answer: 0, ordered: false },
  ...more,
});

export const packOf = (count, more = () => ({})) =>
  Array.from({ length: count }, (_, i) => choice(i, more(i)));

/** A player whose save and log are kept as the app keeps them, through JSON and the format's schema. */
export class Sitter {
  save = NEW_SAVE;
  log = [];
  day = 100;
  bossTimer = 'normal';
  game;

  constructor(readonly questions = BANK) {}

  get history() {
    return historyOf(this.log, this.save.met);
  }

  get view() {
    return this.game.view();
  }

  get run() {
    return this.game.state.run;
  }

  begin(seed = 1, topics = null) {
    const pack = this.questions === BANK ? null : 'pack';
    return this.open(atEntrance(newRun(DUNGEON, this.questions, { pack, topics }, seed)));
  }

  open(bookmark) {
    const { met, missed } = this.history;
    const { questions, day, bossTimer } = this;
    this.save = withProgress(this.save, bookmark);
    this.game = new Run(
      quizRules,
      { ...bookmark, dungeon: DUNGEON, questions, past: { met, missed }, day, bossTimer },
      0,
    );
    return this;
  }

  load(place = this.save.latest) {
    this.save = QUIZ_SAVE.schema.parse(JSON.parse(JSON.stringify(this.save)));
    return this.open(bookmarkAt(this.save, this.history, place));
  }

  send(command) {
    return this.wait(1, [command]);
  }

  wait(ticks, commands = []) {
    return this.note(this.game.advance(this.game.state.tick + ticks, commands));
  }

  play(bot = BOTS.perfect, stop = undefined) {
    return this.note(play(this.game, bot, 7, stop));
  }

  /** Walks to the next question, and gives it. */
  reach() {
    this.play(BOTS.perfect, ({ phase }) => phase.kind === 'asking');
    return this.view.phase.asked;
  }

  /** Answers the next question, and stops at its explanation. */
  answer(bot = BOTS.perfect) {
    const asked = this.reach();
    this.send({ type: 'answer', reply: bot(asked) });
    return asked;
  }

  private note(events) {
    for (const event of events) {
      if (event.type === 'shown') this.save = withMet(this.save, event.id);
      if (event.type === 'answered') this.log.push(event.attempt);
    }
    const progress = events.findLast(({ type }) => type === 'progress');
    if (progress) this.save = withProgress(this.save, structuredClone(progress));
    return events;
  }
}
