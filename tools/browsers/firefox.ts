import puppeteer from 'puppeteer-core';
import { environmentIn, findProgram } from './programs.ts';
import { type Confines, type Engine, PATIENCE_MS, type Remote } from './remote.ts';

const PROGRAM = 'firefox-esr';

function preferences(proxy: string): Record<string, unknown> {
  const { hostname, port } = new URL(`http://${proxy}`);
  return {
    'network.proxy.type': 1,
    'network.proxy.http': hostname,
    'network.proxy.http_port': Number(port),
    'network.proxy.ssl': hostname,
    'network.proxy.ssl_port': Number(port),
    // Firefox's own services would otherwise go around a proxy that fails.
    'network.proxy.failover_direct': false,
    'network.proxy.allow_bypass': false,
    'network.dns.disabled': true,
    'network.trr.mode': 5,
    // puppeteer turns this off, which would give a `file:` page more rights than a player's has.
    'security.fileuri.strict_origin_policy': true,
  };
}

async function launch({ home, proxy }: Confines): Promise<Remote> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram(PROGRAM) ?? PROGRAM,
    userDataDir: home,
    env: environmentIn(home),
    extraPrefsFirefox: preferences(proxy),
    defaultViewport: { width: 640, height: 480 },
    networkEnabled: false,
    timeout: PATIENCE_MS,
    protocolTimeout: PATIENCE_MS,
  });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    goto: async (url) => void (await page.goto(url, { timeout: PATIENCE_MS })),
    run: async (expression) => String(await page.evaluate(expression)),
    async keys(strokes) {
      for (const { key, down } of strokes) await page.keyboard[down ? 'down' : 'up'](key);
    },
    async mouse(steps) {
      for (const step of steps)
        await (typeof step === 'string' ? page.mouse[step]() : page.mouse.move(step.x, step.y));
    },
    screenshot: () => page.screenshot(),
    quit: () => browser.close(),
  };
}

export const firefox: Engine = { programs: { [PROGRAM]: 'firefox-esr' }, launch };
