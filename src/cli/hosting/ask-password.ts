import { createInterface } from 'node:readline';
import { Failure } from '../failure.ts';

/** Asks twice in a terminal, showing nothing of what is typed. From a pipe it takes the first line. */
export async function askPassword(): Promise<string> {
  const terminal = process.stdin.isTTY;
  // With no output, a reader has nowhere to echo to.
  const reader = createInterface({ input: process.stdin, terminal, historySize: 0 });
  const lines = reader[Symbol.asyncIterator]();

  async function ask(prompt: string): Promise<string> {
    if (terminal) process.stderr.write(prompt);
    const line = await lines.next();
    if (terminal) process.stderr.write('\n');
    if (line.done) throw new Failure('No password was given, so nothing has changed.');
    return line.value;
  }

  try {
    const password = await ask('New password: ');
    if (terminal && password !== (await ask('Type it again: ')))
      throw new Failure('The two passwords differ, so nothing has changed.');
    return password;
  } finally {
    reader.close();
  }
}
