import { Art } from '../../../engine/sprites.ts';
import { artPackSchema } from '../../../formats/art.ts';
import { questPackSchema, type Theme } from '../../../formats/quest-content.ts';
import type { Services } from '../../ui/services.ts';

export interface Assets {
  art: Art;
  themes: Theme[];
  /** The sprites of those who sit for statues and paintings. */
  sitters: string[];
}

export async function loadAssets(services: Services): Promise<Assets> {
  const { packs } = services;
  const [titleArt, questArt, mazeArt, { themes, creatures }] = await Promise.all([
    packs.load('title-art', artPackSchema),
    packs.load('quest-art', artPackSchema),
    packs.load('maze-art', artPackSchema),
    packs.load('quest', questPackSchema),
    services.phrasebook.load('maze-text'),
  ]);
  return {
    art: new Art(titleArt, questArt, mazeArt),
    themes: Object.values(themes),
    sitters: Object.keys(creatures).map((id) => `creatures/${id}`),
  };
}

/** Themes are listed in related pairs. Levels stride through them, so that each is unlike the one before. */
export function themesAt({ themes }: Assets, level: number): [own: Theme, related: Theme] {
  const index = ((level - 1) * 5) % themes.length;
  const own = themes[index] as Theme;
  return [own, themes[index ^ 1] ?? own];
}
