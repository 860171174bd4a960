import { describe, expect, it } from 'vitest';
import { playReplay } from '../../../src/engine/core/run.ts';
import { fits, routeTo, tileAt } from '../../../src/engine/core/tiles.ts';
import { BOTS } from '../../../src/game/quiz/bots/bots.ts';
import { deal, deckOf } from '../../../src/game/quiz/rules/deal.ts';
import { brightnessOf } from '../../../src/game/quiz/rules/plan.ts';
import { quizRules } from '../../../src/game/quiz/rules/quiz.ts';
import { placeOf, solidsOf, tilesOf } from '../../../src/game/quiz/rules/rooms.ts';
import { withSlot } from '../../../src/game/quiz/rules/saves.ts';
import { positionAt } from '../../../src/game/quiz/rules/walking.ts';
import { between, createRandom } from '../../../src/engine/core/random.ts';
import { DUNGEON } from '../../../tools/playtest/quiz.ts';
import { sample } from '../sample.ts';
import { BANK, Sitter, wrongly } from './sitting.ts';

const TOPICS = [
  'deep-learning',
  'generative-ai',
  'llms',
  'machine-learning',
  'nlp',
  'reinforcement-learning',
  'statistics',
];

const whereIs = (sitter) => positionAt(sitter.view.hero, sitter.game.state.tick);
const steer = (sitter, x, y) => sitter.send({ type: 'steer', way: { x, y } });

function inRoom(stage) {
  const sitter = new Sitter().begin();
  return sitter.load({ ...sitter.save.latest, stage });
}

describe('the hero moves smoothly', () => {
  it('goes the same distance at every tick, and stops when let go', () => {
    const sitter = new Sitter().begin();
    steer(sitter, 1, 0);
    const start = whereIs(sitter);
    for (let tick = 1; tick <= 30; tick++) {
      sitter.wait(1);
      expect(whereIs(sitter)).toEqual({ x: start.x + 1.5 * tick, y: start.y });
    }
    steer(sitter, 0, 0);
    expect(sitter.game.nextTick()).toBeNull();
  });

  it('stops at a wall, where the game costs nothing, and slides along it on a diagonal', () => {
    const sitter = new Sitter().begin();
    steer(sitter, 0, 1);
    sitter.wait(60);
    const stopped = whereIs(sitter);
    expect(sitter.game.nextTick()).toBeNull();
    steer(sitter, 1, 1);
    sitter.wait(20);
    expect(whereIs(sitter).x).toBeGreaterThan(stopped.x + 15);
    expect(whereIs(sitter).y).toBeLessThanOrEqual(stopped.y + 1);
  });

  it('is led around the corner of a chest, but not around its middle', () => {
    const chest = placeOf(DUNGEON.rooms[0], '2');
    const passes = (offset) => {
      const sitter = new Sitter().begin();
      sitter.load({ ...sitter.save.latest, position: { x: chest.x + offset, y: chest.y + 30 } });
      steer(sitter, 0, -1);
      sitter.wait(60);
      return whereIs(sitter).y < chest.y;
    };
    expect([-15, 0, 15].map(passes)).toEqual([true, false, true]);
  });

  it.each(DUNGEON.rooms.map((room, stage) => [room.id, stage]))(
    'never enters anything solid in the %s',
    (_, stage) => {
      const sitter = inRoom(stage);
      const random = createRandom(stage);
      for (let move = 0; move < sample(60, 5000); move++) {
        if (move % 5 === 0)
          sitter.send({ type: 'go', to: { x: between(random, -50, 340), y: between(random, -50, 200) } });
        else steer(sitter, between(random, -1, 1), between(random, -1, 1));
        sitter.wait(between(random, 1, 50));
        if (sitter.view.phase.kind === 'asking') sitter.send({ type: 'close' });
        expect(fits(solidsOf(DUNGEON.rooms[stage]), whereIs(sitter))).toBe(true);
      }
      expect(sitter.view.stage).toBe(stage);
    },
  );
});

describe('all ten rooms are navigable', () => {
  it('has ten rooms that differ in layout, colours and props', () => {
    for (const part of ['map', 'stone', 'props'])
      expect(new Set(DUNGEON.rooms.map((room) => JSON.stringify(room[part]))).size).toBe(10);
  });

  it.each(DUNGEON.rooms)('has a way from the entrance to the door of the $id', (room) => {
    const [door] = tilesOf(room, 'D');
    const route = routeTo(solidsOf(room), tileAt(placeOf(room, '@')), ({ x, y }) =>
      Math.hypot(x - door.x, y - door.y),
    );
    expect(route.pop()).toEqual(door);
  });

  it('keeps the door shut until all three chests are open, and then lets the hero walk through', () => {
    const sitter = new Sitter().begin();
    const door = placeOf(DUNGEON.rooms[0], 'D');
    for (let chest = 0; chest < 3; chest++) {
      sitter.send({ type: 'go', to: door });
      expect(sitter.wait(600)).toEqual([{ type: 'locked' }]);
      sitter.answer();
      sitter.send({ type: 'continue' });
    }
    sitter.send({ type: 'go', to: { x: door.x, y: door.y + 20 } });
    sitter.wait(600);
    expect(sitter.view.stage).toBe(0);
    steer(sitter, 0, -1);
    sitter.wait(60);
    expect(sitter.view.stage).toBe(1);
  });
});

describe('each room has three chests that work', () => {
  it.each(DUNGEON.rooms.map((room, stage) => [room.id, stage]))(
    'opens each at a tap in the %s',
    (_, stage) => {
      const sitter = inRoom(stage);
      for (const chest of [2, 0, 1]) {
        sitter.send({ type: 'go', to: placeOf(DUNGEON.rooms[stage], String(chest + 1)) });
        sitter.wait(900);
        expect(sitter.view.phase).toMatchObject({ kind: 'asking', chest });
        sitter.answer();
        sitter.send({ type: 'continue' });
      }
      expect(sitter.view.chests.map(({ opened }) => opened)).toEqual([true, true, true]);
    },
  );

  it('opens none from out of reach', () => {
    const sitter = new Sitter().begin();
    expect(sitter.view.reach).toBeNull();
    expect(sitter.send({ type: 'use' })).toEqual([]);
  });

  it('keeps a question waiting, in the same order, through a cancel and a reload', () => {
    const sitter = new Sitter().begin();
    const asked = sitter.reach();
    sitter.send({ type: 'close' });
    expect(sitter.reach()).toEqual(asked);
    expect(sitter.load().reach()).toEqual(asked);
    expect(sitter.run.misses).toBe(0);
  });

  it('offers a new question after a miss', () => {
    const sitter = new Sitter().begin();
    const missed = sitter.answer(wrongly).question;
    const next = sitter.reach().question;
    expect(sitter.view.phase.chest).toBe(0);
    expect(next.id).not.toBe(missed.id);
    expect(next.difficulty).toBe(missed.difficulty);
  });
});

describe('questions do not repeat', () => {
  it('has none twice in 20 clean runs, each over all seven topics, with a modest share computed', () => {
    const sitter = new Sitter();
    for (let seed = 1; seed <= 20; seed++) {
      sitter.begin(seed).play();
      expect([...new Set(sitter.run.results.map(({ topic }) => topic))].sort()).toEqual(TOPICS);
    }
    expect(new Set(sitter.log.map(({ question }) => question)).size).toBe(600);
    const computed = sitter.log.filter(({ params }) => params.template).length;
    expect(computed).toBeGreaterThan(30);
    expect(computed).toBeLessThan(120);
    expect(JSON.stringify(sitter.save).length).toBeLessThan(50_000);
  });

  it('has none twice in 20 clean runs from the bank alone', () => {
    const deck = { ...deckOf(BANK, true, null), templates: [] };
    const past = { met: [], missed: [] };
    const random = createRandom(1);
    const chests = new Sitter().begin().run.stages.flatMap((stage) => stage.chests);
    for (let run = 0; run < 20; run++)
      for (const difficulty of chests)
        past.met.push(deal(random, deck, past, { difficulty, computed: 0, before: [], reserved: [] }).id);
    expect(new Set(past.met).size).toBe(600);
  });

  it('counts a question as met once it is shown', () => {
    const sitter = new Sitter();
    const shown = [1, 2, 3].map(() => sitter.begin(1).reach().question.id);
    expect(new Set(shown).size).toBe(3);
  });
});

it('difficulty rises by the matrix', () => {
  const sitter = new Sitter().begin();
  sitter.play();
  const times = (count, row) => Array(count).fill(row).flat();
  expect(sitter.run.results.map(({ difficulty }) => difficulty)).toEqual([
    ...times(3, ['easy', 'medium', 'hard']),
    ...times(3, ['medium', 'hard', 'very-hard']),
    ...times(4, ['hard', 'very-hard', 'expert']),
  ]);
});

describe('each miss takes 20% of the brightness', () => {
  it('and a right answer gives none back', () => {
    const sitter = new Sitter().begin();
    const after = [wrongly, BOTS.perfect, wrongly, wrongly, wrongly].map(
      (bot) => (sitter.answer(bot), brightnessOf(sitter.view)),
    );
    expect(after).toEqual([80, 80, 60, 40, 20]);
  });

  it('and an older save does not offer again a question whose answer has since been shown', () => {
    const sitter = new Sitter().begin();
    sitter.reach();
    const older = sitter.save;
    const { dealt } = sitter.answer(wrongly);
    sitter.save = older;
    expect(sitter.load().reach().dealt.id).not.toBe(dealt.id);
  });

  it('which no reload, earlier slot or older save undoes', () => {
    const sitter = new Sitter().begin();
    const early = (sitter.save = withSlot(sitter.save, 1, sitter.save.latest));
    sitter.answer(wrongly);
    expect(sitter.load().view.misses).toBe(1);
    expect(sitter.load(sitter.save.slots[1]).view.misses).toBe(1);
    sitter.save = early;
    expect(sitter.load().view.misses).toBe(1);
  });
});

it('the game ends at 0%, after the explanation, and no slot revives it', () => {
  const sitter = new Sitter().begin();
  sitter.save = withSlot(sitter.save, 0, sitter.save.latest);
  for (let miss = 0; miss < 5; miss++) sitter.answer(wrongly);
  expect(sitter.view.phase.kind).toBe('explaining');
  sitter.play();
  expect([sitter.view.phase.kind, brightnessOf(sitter.view)]).toEqual(['lost', 0]);
  expect(sitter.load(sitter.save.slots[0]).view.phase.kind).toBe('lost');
});

describe('progress is saved and can be resumed', () => {
  it('from the room and chests last reached, with the same questions to come', () => {
    const [straight, reloaded] = [new Sitter().begin(), new Sitter().begin()];
    straight.play();
    for (let chest = 0; chest < 7; chest++) reloaded.answer();
    reloaded.load();
    expect(reloaded.view).toMatchObject({
      stage: 2,
      chests: [{ opened: true }, { opened: false }, { opened: false }],
    });
    reloaded.play();
    expect(reloaded.run.results).toEqual(straight.run.results);
  });

  it('from a slot, after another run has begun; and a run that nothing leads to is dropped', () => {
    const sitter = new Sitter().begin(1);
    sitter.play(BOTS.perfect, ({ stage }) => stage === 4);
    sitter.save = withSlot(sitter.save, 2, sitter.save.latest);
    sitter.begin(2).begin(3);
    expect(sitter.save.runs.map(({ id }) => id)).toEqual([1, 3]);
    expect(sitter.load(sitter.save.slots[2]).view.stage).toBe(4);
  });

  it('at the entrance, if the room has changed under the hero', () => {
    const sitter = new Sitter().begin();
    sitter.load({ ...sitter.save.latest, position: placeOf(DUNGEON.rooms[0], '1') });
    expect(whereIs(sitter)).toEqual(placeOf(DUNGEON.rooms[0], '@'));
  });
});

it('a run covers the seven topics, unless it is narrowed', () => {
  const topicsOf = (seed, topics) => {
    const sitter = new Sitter().begin(seed, topics);
    sitter.play();
    return [...new Set(sitter.run.results.map(({ topic }) => topic))].sort();
  };
  for (let seed = 0; seed < sample(3, 200); seed++) expect(topicsOf(seed, null)).toEqual(TOPICS);
  expect(topicsOf(1, ['nlp', 'llms'])).toEqual(['llms', 'nlp']);
});

it('leaving room 10 is the victory, and the run replays to the same state', () => {
  const sitter = new Sitter().begin();
  const events = sitter.play();
  expect(events.filter(({ type }) => type === 'left')).toHaveLength(10);
  expect([sitter.view.phase.kind, sitter.run.won]).toEqual(['won', true]);
  expect(playReplay(quizRules, sitter.game.replay())).toEqual(sitter.game.state);
  expect(sitter.load().view.phase.kind).toBe('won');
});
