import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** `fortune-hunter serve`, in a process of its own. */
export interface Served {
  /** With no final slash. */
  url: string;
  pid: number;
  printed(): string;
  logged(): string;
  /** Gives the exit code, or null if the signal killed it. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

const SERVER_VARIABLE = /^(DATABASE_URL|SECRET_KEY|CORS_ORIGINS|EXTERNAL_QUESTION_API_(URL|KEY))$/;

/** The environment without the server's own variables, which might name someone's real database. */
export function environmentWith(variables: NodeJS.ProcessEnv = {}): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => !SERVER_VARIABLE.test(name));
  return { ...Object.fromEntries(inherited), ...variables };
}

/** Runs the built command, and waits until it is listening. */
export async function serve(
  command: string,
  args: string[],
  { env, cwd }: { env?: NodeJS.ProcessEnv; cwd?: string } = {},
): Promise<Served> {
  const child = spawn(process.execPath, [command, 'serve', ...args], { cwd, env: environmentWith(env) });
  const closed = once(child, 'close') as Promise<[number | null]>;
  let [printed, logged] = ['', ''];
  child.stderr.setEncoding('utf8').on('data', (text: string) => (logged += text));
  const url = await new Promise<string>((listening, failed) => {
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      printed += text;
      const [, address] = /is at (\S+)\/\n.*Ctrl\+C/s.exec(printed) ?? [];
      if (address) listening(address);
    });
    closed.then(() => failed(new Error(`The server did not start:\n${logged}`)), failed);
  });
  return {
    url,
    pid: child.pid ?? NaN,
    printed: () => printed,
    logged: () => logged,
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      return (await closed)[0];
    },
  };
}
