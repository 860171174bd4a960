import { Art } from '../../../engine/sprites.ts';
import { artPackSchema } from '../../../formats/art.ts';
import { questPackSchema, type Theme } from '../../../formats/quest-content.ts';
import type { Packs } from '../../../storage/packs.ts';
import { firstDungeon } from '../rules/content.ts';
import type { QuestContent } from '../rules/state.ts';

export interface Assets {
  art: Art;
  content: QuestContent;
  themes: Record<string, Theme>;
}

export async function loadAssets(packs: Packs): Promise<Assets> {
  const [titleArt, questArt, pack] = await Promise.all([
    packs.load('title-art', artPackSchema),
    packs.load('quest-art', artPackSchema),
    packs.load('quest', questPackSchema),
  ]);
  return { art: new Art(titleArt, questArt), content: firstDungeon(pack), themes: pack.themes };
}
