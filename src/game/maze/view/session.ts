import { systemClock } from '../../../engine/clock.ts';
import { TICK_MS, TICKS_PER_SECOND } from '../../../engine/core/rules.ts';
import type { Update } from '../../../engine/driver.ts';
import type { MazeRun, MazeSave } from '../../../formats/maze-save.ts';
import type { Preferences } from '../../../formats/player.ts';
import type { Vector } from '../../../input/actions.ts';
import type { Message } from '../../../text/message.ts';
import { RulesSession } from '../../ui/play/rules-session.ts';
import type { Sound } from '../../ui/services.ts';
import { Watched } from '../../ui/watched.ts';
import { generateMaze } from '../rules/generate.ts';
import { cellOf, type Maze } from '../rules/maze.ts';
import { recorded } from '../rules/record.ts';
import type { MazeGame, MazeView, Phase } from '../rules/state.ts';
import { chestInSight } from '../rules/walking.ts';
import type { Assets } from './assets.ts';
import { goalOf, newsOf, playCue } from './narration.ts';
import { MazeScene } from './scene/scene.ts';
import { headingOf, IDLE, type Intent, type Pose, QUARTER, Steering } from './steering.ts';

/** The clock and the player's place are saved this often. Whatever else happens is saved at once. */
const KEEP_TICKS = 3 * TICKS_PER_SECOND;

/** What the HUD shows. It does not change with each step, so walking draws no DOM. */
export interface Shown {
  maze: Maze;
  level: number;
  hasKey: boolean;
  phase: Phase['kind'];
  news: Message;
}

export interface Opening {
  assets: Assets;
  sound: Sound;
  preferences: Preferences;
  save: MazeSave;
  run: MazeRun;
  keep: (save: MazeSave) => void;
}

const now = (): number => systemClock.now() / TICK_MS;

/** One sitting of a run. */
export class Session extends RulesSession<MazeGame> {
  readonly shown = new Watched<Shown | null>(null);
  /** The chest that a press would open. */
  readonly target = new Watched<number | null>(null);
  readonly cell = new Watched(0);
  /** Eighths of a turn clockwise from north. */
  readonly bearing = new Watched(0);
  /** Changes whenever the picture should be drawn again. */
  readonly changes = new Watched(0);
  /** The last level to have been drawn. A new one stays paused until then, so that building it costs no time. */
  readonly drawn = new Watched(0);
  readonly scene: MazeScene;
  preferences: Preferences;
  private save: MazeSave;
  private keptAt = -Infinity;
  private intent = IDLE;
  private level: { maze: Maze; steering: Steering; view: MazeView } | null = null;

  private constructor(private readonly opening: Opening) {
    super(new Worker(new URL('../../../workers/maze.ts', import.meta.url)));
    this.save = opening.save;
    this.preferences = opening.preferences;
    this.scene = new MazeScene(opening.assets, {
      tick: () => this.tick(),
      paused: () => this.paused.value,
      fieldOfView: () => this.preferences.fieldOfView,
      pose: () => this.advance() as Pose,
      drawn: (level) => this.drawn.set(level),
    });
  }

  /** Rejects if the rules cannot be fetched. */
  static async open(opening: Opening): Promise<Session> {
    const session = new Session(opening);
    const { seed, level, ticks, position, opened } = opening.run;
    await session.start({ level, ticks, position, opened }, seed);
    return session;
  }

  /** The whole run's time, in ticks. The rules of a player who stands still report nothing, but the clock runs. */
  time(): number {
    const view = this.level?.view;
    if (!view) return this.opening.run.ticks;
    return view.ticks + (view.clockRuns ? Math.max(0, Math.floor(this.tick() - view.tick)) : 0);
  }

  want(intent: Intent): void {
    this.advance();
    this.intent = intent;
    this.steer();
  }

  lookBy(pixels: Vector): void {
    if (this.level?.view.clockRuns) this.level.steering.lookBy(pixels, this.preferences);
    this.redraw();
  }

  /** Opens only what the prompt offers. A press on a moving lid is sent too, since the rules wait out mashing. */
  openChest(): void {
    const { level } = this;
    const early = level?.view.phase.kind === 'lid';
    if (!level || (this.target.value === null && !early)) return;
    this.send({ type: 'open', heading: headingOf(level.steering.pose.angle), early });
  }

  /** The run as it stands at this moment. */
  checkpoint(): MazeSave {
    const { save, level } = this;
    if (!save.run || !level?.view.clockRuns) return save;
    return { ...save, run: { ...save.run, ticks: this.time(), angle: level.steering.pose.angle } };
  }

  keep(): void {
    this.keptAt = this.time();
    this.opening.keep(this.checkpoint());
  }

  keepIfDue(): void {
    if (this.time() - this.keptAt >= KEEP_TICKS) this.keep();
  }

  protected receive({ view, events }: Update<MazeGame>): void {
    const { run, sound } = this.opening;
    const before = this.level;
    if (before?.view.level === view.level) this.level = { ...before, view };
    else {
      this.paused.set(true);
      const maze = generateMaze(run.seed, view.level);
      const steering = new Steering(maze, view.position, before ? null : run.angle, now(), (command) =>
        this.send(command),
      );
      this.level = { maze, steering, view };
    }
    const { maze } = this.level;
    this.save = recorded(this.save, view, events);
    this.scene.show(maze, view, events);
    if (view.clockRuns !== before?.view.clockRuns) this.steer();
    this.redraw();
    if (before?.view.phase.kind === view.phase.kind && events.every(({ type }) => type === 'entered')) return;

    this.keep();
    const shown = this.shown.value;
    let news = shown?.news ?? goalOf(maze, view);
    for (const event of events) {
      playCue(sound, event);
      news = newsOf(event, maze, view) ?? news;
    }
    // The key is a secret until the lid is up.
    const hasKey = events.some(({ type }) => type === 'opened') && shown ? shown.hasKey : view.hasKey;
    this.advance();
    this.shown.set({ maze, level: view.level, hasKey, phase: view.phase.kind, news });
  }

  private steer(): void {
    this.level?.steering.want(this.level.view.clockRuns ? this.intent : IDLE);
    this.redraw();
  }

  private redraw(): void {
    this.changes.set(this.changes.value + 1);
  }

  private advance(): Pose | null {
    if (!this.level) return null;
    const { maze, steering, view } = this.level;
    const pose = steering.advance(now(), view, this.tick() - view.tick, this.preferences);
    this.target.set(
      view.phase.kind === 'walk' ? chestInSight(maze, pose.position, headingOf(pose.angle)) : null,
    );
    this.cell.set(cellOf(maze, pose.position));
    this.bearing.set(Math.round((2 * pose.angle) / QUARTER) & 7);
    return pose;
  }
}
