import type { Page } from '@playwright/test';
import { decode } from 'fast-png';
import { openMove, PLAY } from '../../tools/driver/moves.ts';
import { expertInMoves } from '../../tools/driver/record.ts';
import { Tab } from '../../tools/driver/tab.ts';
import { Guide } from '../../tools/tour/guide.ts';
import { startWhere } from '../../tools/tour/legs/battle.ts';
import { beforeDoor, cleared, FIRST_LEVEL, lairOf, LEVELS } from '../../tools/tour/legs/places.ts';
import { flashingPatches, hasFlashingField } from '../unit/senses/film.ts';
import { MOST_FLASHING_AREA } from '../unit/senses/light.ts';
import { expect, longTest } from './fixtures.ts';

declare const stillLife: { now: number };

/** The world's picture at each of the coming ticks, as the address of a PNG. */
function film(page: Page, ticks: number): Promise<string[]> {
  return page.evaluate(async (count) => {
    const world = document.querySelector<HTMLCanvasElement>('canvas.world')!;
    const taken = [];
    for (let tick = 0; tick < count; tick++) {
      stillLife.now += 1000 / 60;
      await new Promise(requestAnimationFrame);
      taken.push(world.toDataURL());
    }
    return taken;
  }, ticks);
}

const picturesIn = (frames: string[]) => new Set(frames).size;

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
        const stills = frames.map((address) => decode(Buffer.from(address.split(',')[1], 'base64')));
        expect(stills[0]).toMatchObject({ width: 320, height: 240, channels: 4 });
        expect(hasFlashingField(stills)).toBe(false);
        expect(flashingPatches(stills)).toBeLessThanOrEqual(MOST_FLASHING_AREA);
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
