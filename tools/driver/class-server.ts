import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Config, configFrom } from '../../src/server/config.ts';
import { type Server, startServer } from '../../src/server/server.ts';
import { seedClass, type SeededClass, seedTeacher } from './seed-class.ts';
import { APP_DIR } from './server.ts';

/** The fewest that bcrypt allows. */
const QUICK_ROUNDS = 4;

/** The real classroom server on loopback, with the built app and a SQLite database in a temporary folder. */
export class ClassServer {
  private running: Server | null = null;
  private readonly folder: string;
  private readonly config: Config;

  private constructor(folder: string, config: Config) {
    this.folder = folder;
    this.config = config;
  }

  static async start(changes: Partial<Config> = {}): Promise<ClassServer> {
    const folder = await mkdtemp(join(tmpdir(), 'fortune-hunter-class-'));
    const server = new ClassServer(folder, {
      ...configFrom({}, `sqlite:${join(folder, 'class.db')}`),
      port: 0,
      appFolder: APP_DIR,
      allowedHosts: ['class.test'],
      bcryptRounds: QUICK_ROUNDS,
      ...changes,
    });
    await server.resume();
    return server;
  }

  /** To a browser each host name is another address, with storage of its own. */
  origin(host = '127.0.0.1'): string {
    return `http://${host}:${this.config.port}`;
  }

  url(host?: string): string {
    return `${this.origin(host)}/`;
  }

  /** Registers a teacher, who is `TEACHER` unless she is named, and gives her a class of these pupils. */
  async seed(names: string[], username?: string): Promise<SeededClass> {
    return seedClass(await seedTeacher(this.origin(), username), names);
  }

  /** Stops listening, and keeps the data. */
  async stop(): Promise<void> {
    await this.running?.close();
    this.running = null;
    // This process's own fetch would otherwise reuse a connection that it has not yet seen close.
    await nextTurn();
    await nextTurn();
  }

  /** Listens again on the same port. */
  async resume(): Promise<void> {
    this.running ??= await startServer(this.config);
    this.config.port = this.running.port;
  }

  /** Stops, and deletes the data. */
  async kill(): Promise<void> {
    await this.stop();
    await rm(this.folder, { recursive: true, force: true });
  }
}
