import type { Dungeon } from '../../../../formats/quest-content.ts';
import type { QuestSave } from '../../../../formats/quest-save.ts';
import { piecesOf } from '../../rules/campaign.ts';
import { creatureOf, levelOf } from '../../rules/lookup.ts';
import type { QuestContent } from '../../rules/state.ts';
import type { Tale } from './script.ts';

export function bossOf(content: QuestContent, { levels }: Dungeon): string | undefined {
  return levels
    .flatMap((id) => Object.values(levelOf(content, id).rooms))
    .flatMap(({ enemies }) => enemies)
    .find((id) => creatureOf(content, id).boss);
}

export function taleOf(content: QuestContent, { finishedLevels, friends, follower }: QuestSave): Tale {
  const bosses = content.dungeons.flatMap((dungeon) => {
    const boss = bossOf(content, dungeon);
    return boss ? [[dungeon.id, boss]] : [];
  });
  // A boss would hide the others in a crowd.
  const small = Object.keys(content.creatures).filter(
    (id) => friends.includes(id) && !creatureOf(content, id).boss,
  );
  return {
    bosses: Object.fromEntries(bosses),
    pieces: piecesOf(content, finishedLevels),
    friends: small.sort((a, b) => Number(b === follower) - Number(a === follower)),
  };
}
