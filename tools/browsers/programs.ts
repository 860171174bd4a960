import { type ChildProcess, spawn, type StdioOptions } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function findProgram(name: string): string | undefined {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}

/** Keeps a browser out of the user's files, and off the desktop's bus, which would start daemons that outlive it. */
export function environmentIn(home: string): NodeJS.ProcessEnv {
  return {
    PATH: process.env.PATH,
    HOME: home,
    XDG_RUNTIME_DIR: home,
    LANG: 'C.UTF-8',
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    NO_AT_BRIDGE: '1',
  };
}

/** A program in a process group of its own, so that whatever it starts ends with it, or with this script. */
export class Program {
  readonly child: ChildProcess;
  private readonly exited: Promise<unknown>;
  private readonly signal = (): void => {
    try {
      if (this.child.pid) process.kill(-this.child.pid, 'SIGTERM');
    } catch (error) {
      // The whole group has already ended.
      if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
    }
  };

  constructor(name: string, args: string[], env: NodeJS.ProcessEnv, stdio: StdioOptions = 'ignore') {
    this.child = spawn(name, args, { env, stdio, detached: true });
    this.exited = once(this.child, 'exit');
    process.on('exit', this.signal);
  }

  /** Waits for a sign that it has started, and fails at once if it ends instead. */
  async started<Sign>(sign: Promise<Sign>): Promise<Sign> {
    const failure = this.exited.then(() => {
      throw new Error(`${this.child.spawnfile} ended as it was starting.`);
    });
    return Promise.race([sign, failure]);
  }

  async end(): Promise<void> {
    process.off('exit', this.signal);
    this.signal();
    await this.exited;
  }
}
