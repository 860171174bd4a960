import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { freePort } from '../postgres.ts';
import { poll } from './poll.ts';
import { environmentIn, Program } from './programs.ts';
import {
  type Confines,
  type Engine,
  type MouseStep,
  NAMED_KEYS,
  PATIENCE_MS,
  type Remote,
} from './remote.ts';

/** One WebDriver command. */
async function send<Value>(method: 'GET' | 'POST' | 'DELETE', url: string, body?: object): Promise<Value> {
  const response = await fetch(url, {
    method,
    body: body ? JSON.stringify(body) : null,
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}. ${value.message}`);
  return value;
}

function actionOf(step: MouseStep): object {
  if (typeof step === 'string') return { type: step === 'down' ? 'pointerDown' : 'pointerUp', button: 0 };
  return { type: 'pointerMove', x: Math.round(step.x), y: Math.round(step.y), duration: 0 };
}

/** WebKit has no headless mode. Xvfb picks a free display, and writes its number when it is ready. */
async function startScreen(env: NodeJS.ProcessEnv): Promise<{ screen: Program; display: string }> {
  const args = ['-displayfd', '1', '-screen', '0', '1024x768x24', '-nolisten', 'tcp'];
  const screen = new Program('Xvfb', args, env, ['ignore', 'pipe', 'ignore']);
  const [number] = await screen.started(once(screen.child.stdout as Readable, 'data'));
  return { screen, display: `:${parseInt(number)}` };
}

async function launch({ home, proxy }: Confines): Promise<Remote> {
  const env = environmentIn(home);
  const { screen, display } = await startScreen(env);
  const port = await freePort();
  const driver = new Program('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], {
    ...env,
    DISPLAY: display,
  });
  const root = `http://127.0.0.1:${port}`;
  await driver.started(poll('WebKitWebDriver', () => send('GET', `${root}/status`).catch(() => null)));

  const alwaysMatch = {
    proxy: { proxyType: 'manual', httpProxy: proxy, sslProxy: proxy, noProxy: ['127.0.0.1'] },
    timeouts: { script: PATIENCE_MS, pageLoad: PATIENCE_MS },
  };
  const { sessionId, capabilities } = await send<{
    sessionId: string;
    capabilities: { browserVersion: string };
  }>('POST', `${root}/session`, { capabilities: { alwaysMatch } });
  const session = `${root}/session/${sessionId}`;
  const act = (type: string, actions: object[]): Promise<void> =>
    send('POST', `${session}/actions`, { actions: [{ type, id: type, actions }] });
  const named: Record<string, string> = NAMED_KEYS;

  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    goto: (url) => send('POST', `${session}/url`, { url }),
    run: (expression) =>
      send('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    keys: (strokes) =>
      act(
        'key',
        strokes.map(({ key, down }) => ({ type: down ? 'keyDown' : 'keyUp', value: named[key] ?? key })),
      ),
    mouse: (steps) => act('pointer', steps.map(actionOf)),
    screenshot: async () => Buffer.from(await send<string>('GET', `${session}/screenshot`), 'base64'),
    async quit() {
      await driver.end();
      await screen.end();
    },
  };
}

export const webkit: Engine = { programs: { WebKitWebDriver: 'webkit2gtk-driver', Xvfb: 'xvfb' }, launch };
