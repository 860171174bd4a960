import type { Key } from '../../level.ts';
import type { Item, QuestCatalog } from '../../quest-content.ts';
import type { Vocabulary } from '../settings.ts';

/** For the original's stone, ice, fire, jungle, desert and astral, which are in the order of our dungeons. */
const THEMES = ['gate', 'ice', 'forge', 'jungle', 'desert', 'stars'];

export const SMALL_KEY: Key = 'sun';
export const BIG_KEY: Key = 'star';
export const KEY_CODES: Record<string, Key> = { q: SMALL_KEY, r: BIG_KEY };

/** The original's ordinary enemies, from the least dangerous to the most. */
const ENEMY_RANKS = '1243798';

/** The original's families of items, each from weak to strong, and which of ours do the same job. */
const FAMILIES: [codes: string, fits: (item: Item) => boolean][] = [
  ['123456', (item) => item.kind === 'gear' && item.slot === 'weapon'],
  ['789ab', (item) => item.kind === 'gear' && item.slot === 'armor'],
  ['cdefg', (item) => item.kind === 'gear' && (item.slot === 'charm' || item.slot === 'tool')],
  ['hijk', (item) => item.kind === 'treasure'],
  ['lmnop', (item) => item.kind === 'use' && (item.effect === 'heal' || item.effect === 'shield')],
  // The calculator did a player's sums for her. Nothing here may, so it is help with the way instead.
  ['s', (item) => item.kind === 'use' && item.effect === 'map'],
];

/** The one of ours that stands as high among them as a code does among its own kind. */
function ofSameRank(code: string, codes: string, ours: string[]): string[] {
  const place = Math.floor(((codes.indexOf(code) + 0.5) * ours.length) / codes.length);
  return ours.slice(place, place + 1);
}

/** The catalog lists each dungeon's creatures and then its boss. */
function dungeonsOf(creatures: QuestCatalog['creatures']): { ordinary: string[]; boss: string[] }[] {
  const dungeons = [];
  let ordinary: string[] = [];
  for (const [id, { boss }] of Object.entries(creatures)) {
    if (!boss) ordinary.push(id);
    else if (ordinary.length > 0) dungeons.push({ ordinary, boss: [id] });
    if (boss) ordinary = [];
  }
  return ordinary.length > 0 ? [...dungeons, { ordinary, boss: [] }] : dungeons;
}

/** What stands for the original's things in a level of one theme. They go by role, so the catalog may change. */
export interface Counterparts {
  theme: string;
  skills: string[];
  ordinary: string[];
  /** Each gives one id, or none if the catalog has nothing of the kind. */
  enemy: (code: string) => string[];
  item: (code: string) => string[];
}

export function counterpartsOf(
  theme: number,
  { creatures, items, themes, skills }: Vocabulary,
): Counterparts {
  const dungeons = dungeonsOf(creatures);
  const { ordinary = [], boss = [] } = dungeons[theme] ?? dungeons[0] ?? {};
  const reviewed = boss.flatMap((id) => creatures[id]?.friend?.skills ?? []);
  const themeIds = Object.keys(themes);
  const byPrice = Object.entries(items).sort(([, a], [, b]) => a.price - b.price);
  return {
    theme: themeIds.find((id) => id === THEMES[theme]) ?? themeIds[0] ?? '',
    skills: reviewed.length > 0 ? reviewed : Object.keys(skills).slice(0, 1),
    ordinary,
    enemy: (code) => (ENEMY_RANKS.includes(code) ? ofSameRank(code, ENEMY_RANKS, ordinary) : boss),
    item: (code) =>
      FAMILIES.filter(([codes]) => codes.includes(code)).flatMap(([codes, fits]) =>
        ofSameRank(
          code,
          codes,
          byPrice.flatMap(([id, item]) => (fits(item) ? id : [])),
        ),
      ),
  };
}
