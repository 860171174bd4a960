import { Art } from '../../../engine/sprites.ts';
import { artPackSchema } from '../../../formats/art.ts';
import { questPackSchema, type Theme } from '../../../formats/quest-content.ts';
import type { Services } from '../../ui/services.ts';
import { campaignOf } from '../rules/content.ts';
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
    services.phrasebook.load('maths-text'),
    services.phrasebook.load('quest-text'),
  ]);
  return { art: new Art(titleArt, questArt), content: campaignOf(pack), themes: pack.themes };
}
