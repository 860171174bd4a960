import { Art } from '../../../engine/sprites.ts';
import { artPackSchema } from '../../../formats/art.ts';
import { questPackSchema, type Theme } from '../../../formats/quest-content.ts';
import { loadMathsText } from '../../ui/problem/maths-text.ts';
import type { Services } from '../../ui/services.ts';
import { firstDungeon } from '../rules/content.ts';
import type { QuestContent } from '../rules/state.ts';

export interface Assets {
  art: Art;
  content: QuestContent;
  themes: Record<string, Theme>;
}

export async function loadAssets(services: Services): Promise<Assets> {
  const { packs } = services;
  const [titleArt, questArt, pack] = await Promise.all([
    packs.load('title-art', artPackSchema),
    packs.load('quest-art', artPackSchema),
    packs.load('quest', questPackSchema),
    loadMathsText(services),
  ]);
  return { art: new Art(titleArt, questArt), content: firstDungeon(pack), themes: pack.themes };
}
