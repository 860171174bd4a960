/** Where someone stands: art pixels right of the middle, and up from the ground. */
export type Role = { x: number; y?: number } & (
  | { is: 'hero' }
  | { is: 'crown'; held: readonly string[] }
  // One that flies or lies far off has no shadow.
  | { is: 'sprite'; sprite: string }
);

export interface Picture {
  /** `home`, `dawn` or a dungeon's id. */
  land: string;
  /** From back to front. */
  cast: Role[];
}

export interface Panel extends Picture {
  /** The keys of the words, and of the name of whoever says them. */
  line: string;
  speaker: string | null;
}

/** What a scene needs to know of the game so far. */
export interface Tale {
  /** Each dungeon's boss, by the dungeon's id. */
  bosses: Record<string, string>;
  pieces: string[];
  /** The follower first. */
  friends: string[];
}

const TOCK = 'story.tock';
const HERO = 'story.hero';

export const sprite = (name: string, x: number, y = 0): Role => ({ is: 'sprite', sprite: name, x, y });
export const creature = (id: string, x: number, y = 0): Role => sprite(`creatures/${id}`, x, y);
export const hero = (x: number): Role => ({ is: 'hero', x });
export const tock = (x: number, y = 46): Role => sprite('story/tock', x, y);
const landmark = (dungeon: string, x: number): Role => sprite(`story/${dungeon}`, x, 20);
const shining = (held: readonly string[], x: number, y: number): Role[] => [
  sprite('rays', x, y + 4),
  { is: 'crown', held, x, y },
];

type Shot = [speaker: string | null, land: string, cast: Role[]];

function opening({ bosses }: Tale): Shot[] {
  const all = Object.keys(bosses);
  const scattered = all.map((id, i) => sprite(`pieces/${id}`, (i - 2.5) * 24, 24 + ((i * 3) % 4) * 9));
  return [
    [null, 'home', [sprite('campfire', 56), hero(-44), sprite('story/map', -4, 8)]],
    [null, 'dawn', shining(all, 0, 22)],
    [null, 'stars', scattered],
    [TOCK, 'home', [sprite('campfire', 76), hero(-44), sprite('rays', 6, 12), tock(6, 30)]],
  ];
}

function arrival(dungeon: string, boss: string): Shot[] {
  return [
    [TOCK, dungeon, [landmark(dungeon, 50), hero(-60), tock(-22, 36)]],
    [`creature.${boss}`, dungeon, [creature(boss, 0)]],
  ];
}

function handover(dungeon: string, boss: string, { pieces }: Tale): Shot[] {
  return [
    [`creature.${boss}`, dungeon, [creature(boss, 38), hero(-84), sprite(`pieces/${dungeon}`, -62, 56)]],
    [TOCK, dungeon, [...shining(pieces, 0, 24), hero(-80), tock(76, 30)]],
  ];
}

/** The hero between her friends, as many as there is room for. */
function gathering(friends: readonly string[]): Role[] {
  const places = [-70, 70, -136, 136, -202, 202];
  const near = places.flatMap((x, i) => (friends[i] ? creature(friends[i], x) : []));
  return [...near.reverse(), hero(0)];
}

export function coronation({ bosses, friends }: Tale): Role[] {
  return [
    sprite('rays', 0, 20),
    ...gathering(friends),
    { is: 'crown', held: Object.keys(bosses), x: 0, y: 48 },
  ];
}

function ending(tale: Tale): Shot[] {
  const guests = Object.values(tale.bosses);
  const trio = (ids: string[]): Role[] =>
    ids.map((id, i) => creature(id, [-96, 96, 0][i] ?? 0, i < 2 ? 6 : -4));
  return [
    [null, 'dawn', [...shining(Object.keys(tale.bosses), 0, 24), hero(-80), tock(76, 30)]],
    [null, 'dawn', trio(guests.slice(0, 3))],
    [null, 'dawn', trio(guests.slice(3))],
    [TOCK, 'dawn', [...coronation(tale), tock(-62, 92)]],
  ];
}

function shotsOf(scene: string, tale: Tale): Shot[] {
  if (scene === 'opening') return opening(tale);
  if (scene === 'ending') return ending(tale);
  const dungeon = scene.replace(/-piece$/, '');
  const boss = tale.bosses[dungeon];
  if (!boss) throw new RangeError(`The story has no scene "${scene}".`);
  if (dungeon !== scene) return handover(dungeon, boss, tale);
  return [...arrival(dungeon, boss), [HERO, dungeon, [landmark(dungeon, 50), hero(-14), tock(-52, 36)]]];
}

export function panelsOf(scene: string, tale: Tale): Panel[] {
  return shotsOf(scene, tale).map(([speaker, land, cast], i) => ({
    speaker,
    land,
    cast,
    // The second panel of every handover counts the pieces, since the dungeons come in any order.
    line: scene.endsWith('-piece') && i === 1 ? 'story.pieces' : `story.${scene}.${i + 1}`,
  }));
}
