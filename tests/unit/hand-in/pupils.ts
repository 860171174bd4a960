import { between, createRandom } from '../../../src/engine/core/random.ts';
import { Run } from '../../../src/engine/core/run.ts';
import { carriedFrom, standingOf } from '../../../src/formats/hand-in/standing.ts';
import { readCode, writeCode } from '../../../src/formats/hand-in/link.ts';
import { attemptAt } from '../../../src/game/learning/attempt.ts';
import { chooseProblem } from '../../../src/game/learning/choosing/choose.ts';
import { addAttempt } from '../../../src/game/learning/summary.ts';
import { judge } from '../../../src/game/maths/response.ts';
import { playQuest } from '../../../src/game/quest/bots/play.ts';
import { checkpointOf } from '../../../src/game/quest/rules/checkpoint.ts';
import { setupOf } from '../quest/table.ts';

export const PLAYER = {
  id: '0123456789abcdef0123',
  look: { skin: 'brown', hair: 'braids', hairColor: 'violet', outfit: 'teal' },
};
export const NOBODY = { player: PLAYER, quest: null, carried: null, answers: [] };

export function logged(attempts, device, { from = 1, time = Date.UTC(2026) } = {}) {
  return attempts.map((attempt, at) => {
    const sequence = from + at;
    return {
      ...attempt,
      id: `${device}-${sequence}`,
      player: PLAYER.id,
      device,
      sequence,
      time: time + sequence,
    };
  });
}

export const codeOf = (history) => writeCode(standingOf(history));

/** What a wiped device holds once it has opened a link. */
export function restoredFrom(code) {
  const link = readCode(code).value;
  return { ...NOBODY, quest: link.quest, carried: carriedFrom(code, link) };
}

/** The history after a lesson on a device, with the stint that the store would note. */
export function afterLesson(
  history,
  child,
  plan,
  { device, problems, time = Date.UTC(2026), seed = 1, assignment = undefined },
) {
  const sitting = { random: createRandom(seed), recent: [] };
  const whims = createRandom(~seed);
  let { summary } = standingOf(history).record;
  const attempts = Array.from({ length: problems }, () => {
    const problem = chooseProblem(summary, { ceilings: {}, review: false, today: 20_500, ...plan }, sitting);
    const response = child.answer(problem, summary.rated, whims);
    const verdict = judge(problem, response, 'en').verdict === 'right' ? 'right' : 'wrong';
    const reply = {
      game: 'quest',
      response,
      verdict,
      hinted: false,
      timedOut: false,
      durationMs: between(whims, 4000, 30_000),
    };
    const attempt = {
      ...attemptAt(problem, reply, plan.today ?? 20_500, 'en'),
      ...(assignment && { assignment }),
    };
    summary = addAttempt(summary, attempt);
    return attempt;
  });
  const { carried, answers } = history;
  const from = answers.filter((answer) => answer.device === device).length + 1;
  return {
    ...history,
    carried: carried && {
      ...carried,
      stints: [...carried.stints, { device, sequence: from, after: carried.counter }],
    },
    answers: [...answers, ...logged(attempts, device, { from, time })],
  };
}

/** A bot's whole game, with a history at the given numbers of answers and at its end. */
export function wholeGame(content, bot, seed, stops = []) {
  const attempts = [];
  const saves = [];
  const { advance } = Run.prototype;
  Run.prototype.advance = function (...steps) {
    const events = advance.apply(this, steps);
    for (const event of events) {
      if (event.type !== 'answered') continue;
      attempts.push(event.attempt);
      if (stops.includes(attempts.length))
        saves.push([attempts.length, structuredClone(checkpointOf(this.state))]);
    }
    return events;
  };
  try {
    const { run } = playQuest(bot, { ...setupOf(content), today: 20_500 }, seed);
    saves.push([attempts.length, checkpointOf(run.state)]);
  } finally {
    Run.prototype.advance = advance;
  }
  return saves.map(([count, quest]) => ({
    ...NOBODY,
    quest,
    answers: logged(attempts.slice(0, count), 'laptop'),
  }));
}
