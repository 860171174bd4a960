import { type Config, configFrom } from '../../server/config.ts';
import { type Server, startServer } from '../../server/server.ts';
import { appFolder } from '../app-folder.ts';
import { codeOf, Failure } from '../failure.ts';
import { greeting } from '../hosting/greeting.ts';
import { settingsIn } from '../hosting/settings.ts';
import { failOnStore, storeOf } from '../hosting/store.ts';
import { type Given, refuseStray } from '../options.ts';

const WARNING = 40;
const PORT_TROUBLES: Record<string, string> = {
  EADDRINUSE: 'is in use. Is Fortune Hunter running already?',
  EACCES: 'is not one that you have permission to use.',
};

/** In a terminal, a line for each request would scroll the address away. */
function writeLog(line: string): void {
  if (!process.stderr.isTTY || (JSON.parse(line) as { level: number }).level >= WARNING)
    process.stderr.write(line);
}

/** A browser keeps saves by address, so moving quietly to a free port would seem to lose them. */
async function listen(config: Config): Promise<Server> {
  try {
    return await startServer(config);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall !== 'listen') throw error;
    const trouble = PORT_TROUBLES[codeOf(error)] ?? `cannot be opened (${codeOf(error)}).`;
    throw new Failure(`Port ${config.port} ${trouble} To use another, add --port N (npm start -- --port N).`);
  }
}

/** The listeners stay, because under npm one Ctrl+C arrives twice. */
function untilStopped(): Promise<void> {
  return new Promise((stop) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stop());
  });
}

export async function run(given: Given, positionals: string[]): Promise<void> {
  refuseStray('serve', positionals);
  const settings = { ...settingsIn(given), appFolder: appFolder(), log: { write: writeLog } };
  const store = storeOf(given);
  // A lesson goes on even if whatever was reading the log has gone.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  try {
    const server = await listen({ ...configFrom(process.env, store.url), ...settings });
    const stopped = untilStopped();
    const reach = { isOpenToRoom: given.has('lan'), isBehindProxy: given.has('proxy') };
    console.log(greeting({ ...server, ...reach, store: store.name }, process.stdout.isTTY));
    await stopped;
    await server.close();
    console.log('Fortune Hunter has stopped.');
  } catch (error) {
    failOnStore(store, error);
  }
}
