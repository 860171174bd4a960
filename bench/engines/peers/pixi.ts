// PixiJS's fast ways: particles of which only the position changes, tiles cached as a texture, and bitmap text.
import {
  Application,
  Assets,
  BitmapText,
  Container,
  Particle,
  ParticleContainer,
  Rectangle,
  Sprite,
  Texture,
} from 'pixi.js';
import { type Ball, eachTile, HEIGHT, KINDS, openScene, SIZE, TILES, WIDTH } from '../scene.ts';

async function start(): Promise<void> {
  const bouncing = openScene();
  const app = new Application();
  await app.init({
    width: WIDTH,
    height: HEIGHT,
    preference: 'webgl',
    antialias: false,
    clearBeforeRender: false,
    eventMode: 'none',
  });
  document.body.append(app.canvas);

  const { source } = await Assets.load<Texture>('atlas.png');
  source.scaleMode = 'nearest';
  const pictures = Array.from(
    { length: TILES + KINDS },
    (_, place) => new Texture({ source, frame: new Rectangle(place * SIZE, 0, SIZE, SIZE) }),
  );

  const tiles = new Container();
  eachTile((tile, column, row) =>
    tiles.addChild(new Sprite({ texture: pictures[tile], x: column * SIZE, y: row * SIZE })),
  );
  tiles.cacheAsTexture({ antialias: false, scaleMode: 'nearest' });

  const particles = bouncing.balls.map(({ picture }) => new Particle(pictures[picture] as Texture));
  const sprites = new ParticleContainer({ dynamicProperties: { position: true } });
  sprites.addParticle(...particles);
  const line = new BitmapText({
    x: 4,
    y: 2,
    style: { fontFamily: 'sans-serif', fontSize: 12, fill: '#fff' },
  });
  app.stage.addChild(tiles, sprites, line);

  app.ticker.add(() => {
    bouncing.step();
    particles.forEach((particle, index) => {
      const { x, y } = bouncing.balls[index] as Ball;
      particle.x = x;
      particle.y = y;
    });
    line.text = bouncing.line;
  });
}

// A top-level await would wait on the renderer's own chunk, which in turn waits on this module.
void start();
