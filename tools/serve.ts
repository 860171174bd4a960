import { parseArgs } from 'node:util';
import { preview } from 'vite';

const { values } = parseArgs({
  options: { port: { type: 'string', default: '4173' }, lan: { type: 'boolean' } },
});

try {
  // A browser keeps saves by address, so moving quietly to a free port would seem to lose them.
  const server = await preview({
    configFile: false,
    appType: 'mpa',
    preview: { port: Number(values.port), strictPort: true, host: values.lan ? true : '127.0.0.1' },
  });
  const { local = [], network = [] } = server.resolvedUrls ?? {};
  console.log(`Fortune Hunter is at ${[...local, ...network].join(' and ')}\nPress Ctrl+C to stop.`);
} catch (error) {
  console.error(
    `${error instanceof Error ? error.message : String(error)}. To use another port: npm start -- --port 4174`,
  );
  process.exitCode = 1;
}
