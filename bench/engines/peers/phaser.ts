// Phaser's fast ways: a Blitter for sprites that only move, and tiles stamped once into a texture.
import * as Phaser from 'phaser';
import { type Ball, eachTile, HEIGHT, openScene, SIZE, wantsCanvas, WIDTH } from '../scene.ts';

const bouncing = openScene();

class Bounce extends Phaser.Scene {
  private bobs: Phaser.GameObjects.Bob[] = [];
  private line: Phaser.GameObjects.Text | null = null;

  preload(): void {
    this.load.spritesheet('atlas', 'atlas.png', { frameWidth: SIZE, frameHeight: SIZE });
  }

  create(): void {
    const tiles = this.add.renderTexture(0, 0, WIDTH, HEIGHT).setOrigin(0);
    eachTile((tile, column, row) =>
      tiles.stamp('atlas', tile, column * SIZE, row * SIZE, { originX: 0, originY: 0 }),
    );
    tiles.render();
    const blitter = this.add.blitter(0, 0, 'atlas');
    this.bobs = bouncing.balls.map(({ x, y, picture }) => blitter.create(x, y, picture));
    this.line = this.add.text(4, 2, '', { font: '12px sans-serif', color: '#fff' });
  }

  override update(): void {
    bouncing.step();
    this.bobs.forEach((bob, index) => {
      const { x, y } = bouncing.balls[index] as Ball;
      bob.x = x;
      bob.y = y;
    });
    this.line?.setText(bouncing.line);
  }
}

new Phaser.Game({
  type: wantsCanvas() ? Phaser.CANVAS : Phaser.WEBGL,
  width: WIDTH,
  height: HEIGHT,
  scene: Bounce,
  banner: false,
  audio: { noAudio: true },
  render: { pixelArt: true, antialiasGL: false, clearBeforeRender: false },
});
