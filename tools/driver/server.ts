import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';

/** The built app. */
export const APP_DIR = resolve(process.env.APP_DIR ?? 'dist');

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

const zipped = new Map<string, { plain: Buffer; body: Promise<Buffer> }>();

/** Every test fetches the same files, so each is compressed again only if it has changed. */
function compress(file: string, plain: Buffer): Promise<Buffer> {
  const before = zipped.get(file);
  const now = before?.plain.equals(plain) ? before : { plain, body: promisify(gzip)(plain) };
  zipped.set(file, now);
  return now.body;
}

/** A static host on loopback. It forbids caching, so that the browser's own cache never passes for offline play. */
export class AppServer {
  /** May be changed at any time, which publishes another release. */
  folder = APP_DIR;
  /** Where the app is on the site. It begins and ends with a slash. */
  path = '/';
  /** The files for which this is true are cut off halfway. */
  drops: (file: string) => boolean = () => false;
  /** Every file asked for, with the gzipped size of its body. */
  readonly sent: { file: string; bytes: number; dropped: boolean }[] = [];
  private port = 0;
  private readonly server = createServer((request, response) => void this.answer(request, response));

  static async start(options: Partial<Pick<AppServer, 'folder' | 'path'>> = {}): Promise<AppServer> {
    const server = Object.assign(new AppServer(), options);
    await once(server.server.listen(0, '127.0.0.1'), 'listening');
    server.port = (server.server.address() as AddressInfo).port;
    return server;
  }

  url(host = '127.0.0.1'): string {
    return `http://${host}:${this.port}${this.path}`;
  }

  async kill(): Promise<void> {
    const closed = new Promise((done) => this.server.close(done));
    this.server.closeAllConnections();
    await closed;
  }

  private async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname } = new URL(request.url ?? '/', this.url());
    const file = pathname.slice(this.path.length) || 'index.html';
    const found =
      pathname.startsWith(this.path) && (await readFile(join(this.folder, file)).catch(() => null));
    if (!found) return void response.writeHead(404).end();

    const body = await compress(file, found);
    const dropped = this.drops(file);
    this.sent.push({ file, bytes: body.length, dropped });
    response.writeHead(200, {
      'Content-Type': TYPES[extname(file)] ?? 'application/octet-stream',
      'Content-Encoding': 'gzip',
      'Content-Length': body.length,
      'Cache-Control': 'no-store',
    });
    if (dropped) response.write(body.subarray(0, body.length >> 1), () => response.destroy());
    else response.end(body);
  }
}
