import { X509Certificate } from 'node:crypto';
import { isIP } from 'node:net';
import { hostname } from 'node:os';
import type { FastifyRequest } from 'fastify';
import type { Config } from '../config.ts';
import { Refused } from '../refused.ts';

const PROXY_HEADER = /^(forwarded|via|x-forwarded-.*|x-real-ip|x-client-ip|true-client-ip|cf-connecting-ip)$/;

/** Where a request comes from. */
export interface Whence {
  address: string;
  /** From the server's own machine, and not through a proxy. */
  isLocal: boolean;
  /** Local or over HTTPS, so that nobody else could have read it. */
  isPrivate: boolean;
}

export function isLoopback(address: string): boolean {
  return isIP(address) !== 0 && /^(::1$|(::ffff:)?127\.)/.test(address);
}

/** The name in a Host header or an origin's host, with no port, brackets or final dot. Empty if it is malformed. */
function nameIn(host: string): string {
  const [, bracketed, plain] = /^(?:\[([\da-f:.]+)\]|([\w.-]+?)\.?)(?::\d+)?$/i.exec(host) ?? [];
  return (bracketed ?? plain ?? '').toLowerCase();
}

function isLocalName(name: string): boolean {
  return /(^|\.)localhost$/.test(name) || isLoopback(name);
}

export function whenceOf(request: FastifyRequest, { trustedProxies }: Config): Whence {
  const { headers, socket } = request;
  const isLocal =
    trustedProxies.length === 0 &&
    isLoopback(socket.remoteAddress ?? '') &&
    isLocalName(nameIn(headers.host ?? '')) &&
    (headers.origin === undefined || isLocalName(nameIn(hostIn(headers.origin)))) &&
    !Object.keys(headers).some((header) => PROXY_HEADER.test(header));
  return { address: request.ip, isLocal, isPrivate: isLocal || request.protocol === 'https' };
}

function hostIn(origin: string): string {
  return URL.canParse(origin) ? new URL(origin).host : '';
}

export function requirePrivate({ isPrivate }: Whence): void {
  if (!isPrivate)
    throw new Refused(
      'needs-https',
      "Without HTTPS, adults sign in only at localhost on the server's machine.",
    );
}

/**
 * Refuses a name that is not ours, since a stranger's page can point its own name at this machine (DNS rebinding),
 * and a call from another site's page. An IP address cannot be rebound, so any is allowed.
 */
export function siteGuard({ allowedHosts, corsOrigins, tls }: Config): (request: FastifyRequest) => void {
  const machine = hostname().toLowerCase();
  const short = machine.replace(/\..*/, '');
  const given = [...allowedHosts, ...corsOrigins.map(hostIn)].map(nameIn);
  const names = new Set([machine, short, `${short}.local`, ...given]);
  // A proxy may replace the Host, and the page's origin is then known only by the allowed names.
  const origins = new Set([...corsOrigins, ...allowedHosts.map((host) => `https://${host.toLowerCase()}`)]);
  const certificate = tls && new X509Certificate(tls.cert);

  function isOurs(name: string): boolean {
    if (name === '') return false;
    return isIP(name) !== 0 || isLocalName(name) || names.has(name) || Boolean(certificate?.checkHost(name));
  }

  return ({ host, headers: { origin } }) => {
    if (!isOurs(nameIn(host)))
      throw new Refused('forbidden', 'This host name is not one of those that the server was told to allow.');
    if (origin !== undefined && !origins.has(origin) && hostIn(origin) !== host.toLowerCase())
      throw new Refused('forbidden', 'Pages from this origin may not call the server. See CORS_ORIGINS.');
  };
}
