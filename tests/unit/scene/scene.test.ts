import { describe, expect, it, vi } from 'vitest';
import creatures from '../../../content/quest/creatures.json';
import items from '../../../content/quest/items.json';
import themes from '../../../content/quest/themes.json';
import { Framebuffer } from '../../../src/engine/framebuffer.ts';
import { Raycaster } from '../../../src/engine/raycaster/raycaster.ts';
import { Shades } from '../../../src/engine/shades.ts';
import { Art } from '../../../src/engine/sprites.ts';
import { Cast } from '../../../src/game/quest/view/scene/cast.ts';
import { QuestScene } from '../../../src/game/quest/view/scene/scene.ts';
import { doorAt, sidesOf } from '../../../src/game/quest/view/scene/ways.ts';
import { buildArtPack } from '../../../tools/art/build.ts';

vi.stubGlobal(
  'ImageData',
  class {
    data;
    constructor(width, height) {
      this.data = new Uint8ClampedArray(width * height * 4);
    }
  },
);

const WIDTH = 320;
const art = new Art(buildArtPack('title'), buildArtPack('quest'));
const content = { items, story: true, dungeons: [{ id: 'forge', levels: ['test'] }] };
const FOUND = { unsealed: ['0,0|0,1'] };

/** Rooms in a line from south to north. Each has `way` to the next, and unless `oneWay` the same way back. */
function line({ way = {}, oneWay = false, length = 2, ...more } = {}) {
  const rooms = Array.from({ length }, (_, y) => {
    const to = (row) => ({ to: `0,${row}`, kind: 'arch', lock: null, ...way });
    const passages = {
      ...(y > 0 && { north: to(y - 1) }),
      ...(y < length - 1 && !oneWay && { south: to(y + 1) }),
    };
    return [`0,${y}`, { x: 0, y, passages, enemies: [], chest: null }];
  });
  const exit = { room: 'nowhere', kind: 'teleporter' };
  return {
    id: 'test',
    theme: 'gate',
    goal: 0,
    start: '0,0',
    facing: 'north',
    exit,
    rooms: Object.fromEntries(rooms),
    ...more,
  };
}

function viewOf({
  progress = {},
  kind = 'explore',
  ticks = null,
  worn = {},
  follower = null,
  battle = null,
} = {}) {
  const nothing = { keys: [], visited: [], cleared: [], opened: [], unsealed: [], rightAnswers: 0 };
  return {
    phase: { kind },
    phaseBegan: 0,
    phaseEnds: ticks,
    hero: { worn },
    checkpoint: { follower },
    battle,
    progress: { room: '0,1', facing: 'north', ...nothing, ...progress },
  };
}

function stage() {
  const raycaster = new Raycaster(new Framebuffer(WIDTH, 240, new Shades(art.palette)));
  let now = 0;
  const scene = new QuestScene(
    { art, themes, content },
    { tick: () => now, paused: () => false, wristTop: () => 160, sight: () => null },
  );
  return (level, { tick = 0, events = [], ...moment } = {}) => {
    now = tick;
    scene.show(level, viewOf(moment), events, 0);
    const next = scene.draw({ raycaster, canvas: { getContext: () => null }, quality: 'high' });
    return { next, pixels: raycaster.frame.pixels.slice() };
  };
}

const shoot = (level, moment?) => stage()(level, moment);
const changedColumns = (one, other) => {
  const columns = new Set<number>();
  one.pixels.forEach((pixel, i) => pixel !== other.pixels[i] && columns.add(i % WIDTH));
  return [...columns];
};
function expectAllDifferent(shots) {
  expect(new Set(shots.map(({ pixels }) => Buffer.from(pixels.buffer).toString('latin1'))).size).toBe(
    shots.length,
  );
}

describe('the ways out of a room', () => {
  const seen = (level, room, side, progress = {}, lantern = false) => [
    sidesOf(level, viewOf({ progress }).progress, level.rooms[room], lantern)[side],
    doorAt(level, viewOf({ progress }).progress, level.rooms[room], side),
  ];

  it('show a secret as a crack, lit by a lantern, until it is found', () => {
    const level = line({ way: { kind: 'secret' } });
    expect(seen(level, '0,1', 'north')).toEqual(['crack', null]);
    expect(seen(level, '0,1', 'north', {}, true)).toEqual(['crack-lit', null]);
    expect(seen(level, '0,1', 'north', FOUND)).toEqual(['breach', null]);
  });

  it('show a one-way passage as a door, barred from behind', () => {
    const level = line({ oneWay: true });
    expect(seen(level, '0,1', 'north')).toEqual(['arch', { lock: null, fastening: null }]);
    expect(seen(level, '0,0', 'south')).toEqual(['arch', { lock: null, fastening: 'bars' }]);
  });

  it('mark the first room with a gate ahead and stairs behind', () => {
    const level = line({ start: '0,1' });
    expect([seen(level, '0,1', 'north')[0], seen(level, '0,1', 'south')[0]]).toEqual(['gate', 'stairs']);
  });
});

describe('the picture', () => {
  it('follows a secret from crack to arch', () => {
    const [level, play] = [line({ way: { kind: 'secret' } }), stage()];
    const opening = { progress: FOUND, kind: 'secret', ticks: 64 };
    const shots = [
      {},
      { worn: { tool: 'glow-lantern' } },
      opening,
      { ...opening, tick: 32 },
      { progress: FOUND },
    ];
    expectAllDifferent(shots.map((moment) => play(level, moment)));
  });

  it('cracks a seal, and leaves a plain door', () => {
    const level = line({ way: { kind: 'door', sealed: true } });
    const solved = shoot(level, { progress: FOUND });
    const breaking = shoot(level, { progress: FOUND, kind: 'unseal', ticks: 80, tick: 32 });
    expectAllDifferent([shoot(level), breaking, solved]);
    expect(changedColumns(solved, shoot(line({ way: { kind: 'door' } })))).toEqual([]);
  });

  it('shows an exit’s lock until its key is held, and a dungeon’s piece over the hoard', () => {
    const exit = (more, id = 'test') => line({ id, exit: { room: '0,1', kind: 'fortune', ...more } });
    const open = shoot(exit({}));
    expectAllDifferent([
      open,
      shoot(exit({ lock: 'sun' })),
      shoot(exit({ lock: 'moon' })),
      shoot(exit({}, 'own')),
    ]);
    expect(changedColumns(open, shoot(exit({ lock: 'sun' }), { progress: { keys: ['sun'] } }))).toEqual([]);
  });

  it('looks different in every theme, and owes nothing to the one before', () => {
    const play = stage();
    const shots = Object.keys(themes).map((theme) => play(line({ theme })));
    expectAllDifferent(shots);
    expect(changedColumns(play(line()), shots[0])).toEqual([]);
  });

  it('keeps any follower clear of the widest enemy', () => {
    const [level, play] = [line(), stage()];
    const alone = play(level);
    for (const follower of Object.keys(creatures)) {
      const columns = changedColumns(alone, play(level, { follower }));
      expect(columns.length, follower).toBeGreaterThan(15);
      expect(Math.max(...columns), follower).toBeLessThan(WIDTH / 2 - 76);
    }
  });

  it('shows each attack, each amount of damage and each phase of a boss differently', () => {
    const hits = [
      {},
      { damage: 17 },
      { strong: true },
      ...['division', 'fractions', 'geometry'].map((attack) => ({ attack })),
    ];
    const events = hits.map((hit) => [{ type: 'hit', attack: 'basic', damage: 10, ...hit }]);
    expectAllDifferent(events.map((list) => shoot(line(), { events: list, tick: 8 })));
    const boss = (phase) => ({ battle: { creature: 'abacus-dragon', boss: { phase } } });
    expectAllDifferent([0, 1, 2].map((phase) => shoot(line(), boss(phase))));
  });

  it('shows the use of every item, and then rests', () => {
    const level = line();
    const rest = shoot(level, { kind: 'shop' });
    for (const [item] of Object.entries(items).filter(([, { kind }]) => kind === 'use')) {
      const play = stage();
      const used = play(level, { kind: 'shop', events: [{ type: 'item-used', item }], tick: 12 });
      expect(changedColumns(rest, used).length, item).toBeGreaterThan(60);
      expect([used.next, play(level, { kind: 'shop', tick: 200 }).next]).toEqual([0, Infinity]);
    }
  });

  it.each(['example', 'cast', 'puzzle', 'shop', 'story', 'lesson', 'befriended', 'level-done', 'won'])(
    'asks for no more frames in the phase %s',
    (kind) => {
      const moment = { follower: 'sock-bat', battle: { creature: 'abacus-dragon', boss: { phase: 1 } } };
      expect(shoot(line(), { ...moment, kind }).next).toBe(Infinity);
      expect(shoot(line(), { ...moment, kind: 'choose' }).next).toBeLessThan(60);
    },
  );
});

describe('a level of 2,500 rooms', () => {
  const level = line({ length: 2500 });

  it('builds only the rooms near the hero', () => {
    const cast = new Cast(art, level, themes.gate, null);
    for (const room of ['0,1200', '0,1201', '0,2400']) {
      cast.surround(viewOf({ progress: { room } }), false);
      expect(cast.fixtures.world.floors.filter(Boolean)).toHaveLength(7 * 11);
    }
  });

  it('is drawn whole at its far end', () => {
    const ink = new Shades(art.palette).pixel(0);
    const { pixels } = shoot(level, { progress: { room: '0,2499' } });
    expect(pixels.filter((pixel) => pixel === ink).length).toBeLessThan(pixels.length / 10);
  });
});
