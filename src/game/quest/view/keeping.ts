import type { QuestSave } from '../../../formats/quest-save.ts';
import type { Keeping } from '../../ui/play/keeper.ts';

export const KEEPING: Keeping<QuestSave> = {
  // Turning on the spot is not worth a write.
  gist: (checkpoint) => JSON.stringify({ ...checkpoint, progress: { ...checkpoint.progress, facing: null } }),
  milestones: ({ finishedLevels, bestDepth }) => finishedLevels.length + bestDepth,
};
