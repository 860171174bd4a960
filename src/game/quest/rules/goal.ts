import type { Level } from '../../../formats/level.ts';
import type { Progress } from '../../../formats/quest-save.ts';
import { shortOfSteady } from '../../learning/form.ts';
import { ratingOf } from '../../learning/progress.ts';
import type { Reply } from './challenge.ts';
import type { Challenge, QuestState } from './state.ts';

/**
 * Either shows that a child is ahead: so many right answers in a row, with such a rating in school grades. Easy
 * skills raise a rating slowly, so a longer run makes up for a lower one.
 */
const SIGNS_OF_BEING_AHEAD = [
  { streak: 8, rating: 5 },
  { streak: 12, rating: 4 },
];

/** How many more right answers the exit asks for. */
export function answersMissing(level: Level, progress: Progress): number {
  return Math.max(0, level.goal - progress.rightAnswers);
}

/**
 * Counts an answer towards the level's goal, and says whether it woke the exit. The exit also asks for steady
 * success, so after a bad run the count is held back: what is missing is always the number of right answers
 * in a row that would wake it. Once awake, it stays so.
 */
export function countTowardsGoal(state: QuestState, { hinted, move }: Challenge, reply: Reply): boolean {
  const { progress } = state;
  const { goal } = state.level;
  const right = reply.verdict === 'right';
  if (!move && !reply.timedOut) progress.streak = right && !hinted ? progress.streak + 1 : 0;
  const wasAwake = progress.rightAnswers >= goal;
  const earned = progress.rightAnswers + Number(right);
  const most = wasAwake ? earned : Math.max(0, goal - shortOfSteady(state.learner.form));
  progress.rightAnswers = Math.min(earned, most);
  state.heldBack += earned - progress.rightAnswers;
  return !wasAwake && progress.rightAnswers >= goal;
}

/** Whether the child has shown that the rest of this level has little for her. A boss is never skipped. */
export function isAhead({ level, progress, learner }: QuestState): boolean {
  if (level.exit.kind === 'fortune') return false;
  const ratings = level.skills.reduce((sum, skill) => sum + ratingOf(learner, skill), 0);
  return SIGNS_OF_BEING_AHEAD.some(
    ({ streak, rating }) => progress.streak >= streak && ratings >= rating * level.skills.length,
  );
}
