import type { Page } from '@playwright/test';
import { openMove, PLAY } from '../../tools/driver/moves.ts';
import { expertInMoves } from '../../tools/driver/record.ts';
import { Tab } from '../../tools/driver/tab.ts';
import { Guide } from '../../tools/tour/guide.ts';
import { startWhere } from '../../tools/tour/legs/battle.ts';
import { beforeDoor, cleared, FIRST_LEVEL, lairOf, LEVELS } from '../../tools/tour/legs/places.ts';
import { flashes, MOST_FLASHING_AREA, type Rgb } from '../unit/senses/light.ts';
import { expect, longTest } from './fixtures.ts';

declare const stillLife: { now: number };

/** In art pixels. Four spots are more than may flash, and over one, bricks that slide past even out. */
const SPOT = 24;

/** The world's picture at each of the coming ticks, as the mean colour of each spot. */
async function film(page: Page, ticks: number): Promise<Rgb[][]> {
  const frames = await page.evaluate(
    async ({ ticks, spot }) => {
      const world = document.querySelector<HTMLCanvasElement>('canvas.world')!;
      const small = new OffscreenCanvas(world.width / spot, world.height / spot);
      const pen = Object.assign(small.getContext('2d', { willReadFrequently: true })!, {
        imageSmoothingQuality: 'high',
      });
      const taken = [];
      for (let tick = 0; tick < ticks; tick++) {
        stillLife.now += 1000 / 60;
        await new Promise(requestAnimationFrame);
        pen.drawImage(world, 0, 0, small.width, small.height);
        taken.push(String.fromCharCode(...pen.getImageData(0, 0, small.width, small.height).data));
      }
      return taken;
    },
    { ticks, spot: SPOT },
  );
  return frames.map((frame) =>
    Array.from(
      { length: frame.length / 4 },
      (_, at) => [0, 1, 2].map((i) => frame.charCodeAt(at * 4 + i)) as Rgb,
    ),
  );
}

const picturesIn = (frames: Rgb[][]) => new Set(frames.map(String)).size;
const flashingArea = (frames: Rgb[][]) =>
  frames[0].filter((_, at) => flashes(frames.map((frame) => frame[at]))).length * SPOT * SPOT;

type Scene = (guide: Guide) => Promise<() => Promise<unknown>>;

/** Each sets its scene, and gives the move that starts it. */
const SCENES: Record<string, Scene> = {
  async 'a critical hit'(guide) {
    const lair = lairOf('pot-goblin', FIRST_LEVEL);
    const start = startWhere(lair, (play) => {
      const typed = play({ type: 'attack' })?.problem.answer ?? '';
      return play({ type: 'answer', typed })?.bonus;
    });
    await guide.jumpTo(lair, start);
    await guide.choose('battle.attack');
    await guide.answerRightly();
    await guide.choose('battle.critical');
    return () => guide.answerRightly();
  },
  async 'a creature’s blow'(guide) {
    await guide.jumpTo(lairOf('pot-goblin', FIRST_LEVEL));
    await guide.choose('battle.attack');
    return () => guide.tab.hands.answer('999');
  },
  async 'a special attack on a boss'(guide) {
    await guide.jumpTo(lairOf('remainder-hydra'), { learner: expertInMoves(), seed: 1 });
    await openMove(guide.tab, 'division');
    await PLAY.division(guide.tab, 'right');
    return () => guide.choose('battle.zap');
  },
  async 'a walk through a door'(guide) {
    await guide.jumpTo(beforeDoor(false));
    return () => guide.press('up');
  },
  async 'the fortune’s fireworks'(guide) {
    const { id, exit, goal } = LEVELS.find((level) => level.exit.kind === 'fortune')!;
    const keys = exit.lock ? [exit.lock] : [];
    await guide.jumpTo(
      cleared({ level: id, room: exit.room }, { rightAnswers: goal, keys, opened: [exit.room] }),
    );
    return () => guide.press('check');
  },
};

async function filmOf(context, server, scene: Scene, ticks: number) {
  const tab = await Tab.blank(context, server.url());
  const guide = await Guide.join(tab, server, 'keyboard');
  await tab.visit();
  await guide.freeze(0, await scene(guide));
  return film(tab.page, ticks);
}

for (const [name, scene] of Object.entries(SCENES)) {
  for (const contrast of ['no-preference', 'more'] as const) {
    longTest(
      `${name} does not flash, with contrast at ${contrast}`,
      async ({ browser, server, viewport }) => {
        const context = await browser.newContext({ contrast, viewport });
        const frames = await filmOf(context, server, scene, 75);
        await context.close();
        expect(picturesIn(frames)).toBeGreaterThan(20);
        expect(flashingArea(frames)).toBeLessThanOrEqual(MOST_FLASHING_AREA);
      },
    );
  }
}

longTest(
  'with reduced motion a turn is one cut, and the flames stand still',
  async ({ browser, server, viewport }) => {
    const context = await browser.newContext({ reducedMotion: 'reduce', viewport });
    const turn: Scene = async (guide) => {
      await guide.jumpTo({});
      return () => guide.press('right');
    };
    const frames = await filmOf(context, server, turn, 30);
    await context.close();
    expect(picturesIn(frames)).toBe(2);
  },
);
