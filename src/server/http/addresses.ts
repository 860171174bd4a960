import { networkInterfaces } from 'node:os';
import type { Config } from '../config.ts';
import { isLoopback } from './callers.ts';

const EVERYWHERE = ['0.0.0.0', '::'];

function originAt({ tls }: Config, host: string, port: number): string {
  return new URL(`${tls ? 'https' : 'http'}://${host.includes(':') ? `[${host}]` : host}:${port}`).origin;
}

/** Where this machine reaches the server. */
export function ownAddress(config: Config, port: number): string {
  return originAt(config, EVERYWHERE.includes(config.host) ? '127.0.0.1' : config.host, port);
}

/** Where other devices reach the server. It is read afresh, since a laptop moves between networks. */
export function roomAddresses(config: Config, port: number): string[] {
  const { host, allowedHosts, trustedProxies } = config;
  if (trustedProxies.length > 0) return allowedHosts.map((name) => `https://${name}`);
  if (host === 'localhost' || isLoopback(host)) return [];
  const own = Object.values(networkInterfaces())
    .flatMap((card) => card ?? [])
    .filter(
      ({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    )
    .map(({ address }) => address);
  const names = allowedHosts.map((name) => name.replace(/:\d+$/, ''));
  return [...names, ...(EVERYWHERE.includes(host) ? own : [host])].map((name) =>
    originAt(config, name, port),
  );
}
