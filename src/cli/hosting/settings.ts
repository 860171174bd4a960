import { isIP } from 'node:net';
import { type Config, DEFAULT_PORT } from '../../server/config.ts';
import { Misuse } from '../misuse.ts';
import { type Given, valueOf } from '../options.ts';
import { readCertificate } from './certificate.ts';

const HIGHEST_PORT = 65_535;

function portIn(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new Misuse(`The option --port takes a whole number up to ${HIGHEST_PORT}, not "${text}".`);
}

function hostIn(text: string): string {
  if (/^[\w-]+(\.[\w-]+)*(:\d+)?$/.test(text) && URL.canParse(`https://${text}`)) return text.toLowerCase();
  throw new Misuse(`The option --allow-host takes a name alone, like math.school.example, not "${text}".`);
}

function proxyIn(text: string): string {
  const [, address = '', bits = '1'] = /^([^/]+)(?:\/([1-9]\d*))?$/.exec(text) ?? [];
  const family = isIP(address);
  if (family !== 0 && Number(bits) <= (family === 4 ? 32 : 128)) return text;
  throw new Misuse(
    `The option --proxy takes an IP address or a range, like 127.0.0.1 or 10.0.0.0/8, not "${text}".`,
  );
}

function tlsIn(given: Given): Config['tls'] {
  const [cert, key] = [valueOf(given, 'cert'), valueOf(given, 'key')];
  if (cert && key) return readCertificate(cert, key);
  if (cert ?? key) throw new Misuse('HTTPS needs both --cert and --key.');
  return null;
}

/** The part of the server's configuration that the options of `serve` decide. */
export function settingsIn(given: Given): Partial<Config> {
  return {
    port: portIn(valueOf(given, 'port') ?? String(DEFAULT_PORT)),
    ...(given.has('lan') && { host: '0.0.0.0' }),
    allowedHosts: (given.get('allow-host') ?? []).map(hostIn),
    trustedProxies: (given.get('proxy') ?? []).map(proxyIn),
    openRegistration: given.has('open-registration'),
    tls: tlsIn(given),
  };
}
