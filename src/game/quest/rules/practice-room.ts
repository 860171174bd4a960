import type { Level } from '../../../formats/level.ts';
import type { QuestPack } from '../../../formats/quest-content.ts';
import { contentOfLevel } from './content.ts';
import type { QuestContent } from './state.ts';

const ROOM = '0,0';

/** The content for Practice: one room, to which any creature but a boss may come. */
export function practiceContent({
  creatures,
  themes,
}: Pick<QuestPack, 'creatures' | 'themes'>): QuestContent {
  const [theme] = Object.keys(themes);
  const wanderers = Object.keys(creatures).filter((id) => !creatures[id]?.boss);
  if (theme === undefined || wanderers.length === 0)
    throw new Error('Practice needs a theme and a creature.');
  const level: Level = {
    id: 'practice',
    name: 'Practice',
    theme,
    skills: [],
    tier: 1,
    goal: 0,
    wanderers,
    rooms: { [ROOM]: { x: 0, y: 0, passages: {}, enemies: [], chest: null } },
    start: ROOM,
    facing: 'north',
    exit: { room: ROOM, kind: 'teleporter' },
  };
  return contentOfLevel({ creatures, items: {} }, level);
}
