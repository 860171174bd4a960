import { shortOfSteady } from '../../learning/form.ts';
import { currentLevel } from './lookup.ts';
import type { QuestState } from './state.ts';

/**
 * Counts an answer towards the level's goal, and says whether it woke the exit. The exit also asks for steady
 * success, so after a bad run the count is held back: what is missing is always the number of right answers
 * in a row that would wake it. Once awake, it stays so.
 */
export function countTowardsGoal(state: QuestState, right: boolean): boolean {
  const { progress } = state;
  const { goal } = currentLevel(state);
  const wasAwake = progress.rightAnswers >= goal;
  const earned = progress.rightAnswers + Number(right);
  const most = wasAwake ? earned : Math.max(0, goal - shortOfSteady(state.learner.form));
  progress.rightAnswers = Math.min(earned, most);
  state.heldBack += earned - progress.rightAnswers;
  return !wasAwake && progress.rightAnswers >= goal;
}
