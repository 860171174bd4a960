import { homedir, networkInterfaces } from 'node:os';
import { join } from 'node:path';
import jsQR from 'jsqr';
import { describe, expect, it, vi } from 'vitest';
import { usualDataFolder } from '../../../src/cli/hosting/data-folder.ts';
import { greeting } from '../../../src/cli/hosting/greeting.ts';
import { settingsIn } from '../../../src/cli/hosting/settings.ts';
import { readArguments } from '../../../src/cli/options.ts';
import { configFrom } from '../../../src/server/config.ts';
import { ownAddress, roomAddresses } from '../../../src/server/http/addresses.ts';

vi.mock('node:os', async (original) => ({ ...(await original()), networkInterfaces: vi.fn() }));

const configOf = (line) => ({
  ...configFrom({}, 'sqlite::memory:'),
  ...settingsIn(readArguments(line.split(' ').filter(Boolean)).given),
});

const card = (address, internal = false) => ({
  address,
  internal,
  family: address.includes(':') ? 'IPv6' : 'IPv4',
});

function printed(line, cards = {}, inColor = false) {
  networkInterfaces.mockReturnValue({ lo: [card('127.0.0.1', true)], ...cards });
  const config = configOf(line);
  const opening = {
    url: ownAddress(config, config.port),
    addresses: roomAddresses(config, config.port),
    isOpenToRoom: line.includes('--lan'),
    isBehindProxy: line.includes('--proxy'),
    store: 'class.db',
  };
  return greeting(opening, inColor);
}

/** Reads the first code as a camera would see it in light text on a dark terminal. */
function scan(text) {
  const SCALE = 4;
  const lines = /^[█▀▄ \n]{100,}$/m.exec(text)[0].trim().split('\n');
  const [width, height] = [lines[0].length * SCALE, lines.length * 2 * SCALE];
  const pixels = Uint8ClampedArray.from({ length: width * height * 4 }, (_, at) => {
    const [x, y] = [(at >> 2) % width, Math.floor((at >> 2) / width)].map((place) =>
      Math.floor(place / SCALE),
    );
    return (y % 2 === 0 ? '█▀' : '█▄').includes(lines[y >> 1][x]) ? 255 : 0;
  });
  return jsQR(pixels, width, height, { inversionAttempts: 'dontInvert' })?.data;
}

describe('the options of serve', () => {
  it('leave it on loopback at port 4173, with registration closed', () => {
    expect(configOf('')).toMatchObject({ host: '127.0.0.1', port: 4173, openRegistration: false, tls: null });
  });

  it('set up a public host, which stays on loopback without --lan', () => {
    const line = '--open-registration --allow-host Math.Example --proxy ::1 --proxy 10.0.0.0/8';
    expect(configOf(line)).toMatchObject({
      host: '127.0.0.1',
      openRegistration: true,
      allowedHosts: ['math.example'],
      trustedProxies: ['::1', '10.0.0.0/8'],
    });
    expect(printed(line)).toContain('Teachers open https://math.example/#/class');
  });

  it.each([
    ['--port 65536', 'up to 65535'],
    ['--port 8e1', 'whole number'],
    ['--allow-host https://math.example', 'a name alone'],
    ['--allow-host *', 'a name alone'],
    ['--proxy true', 'an IP address'],
    ['--proxy 10.0.0.0/33', 'an IP address'],
    ['--proxy 0.0.0.0/0', 'an IP address'],
    ['--cert cert.pem', 'both --cert and --key'],
    ['--cert no-such.pem --key no-such.pem', 'no-such.pem: There is no such file'],
    ['--cert package.json --key package.json', 'package.json: This is not a certificate'],
  ])('explain the mistake in "%s"', (line, cause) => {
    expect(() => configOf(line)).toThrow(cause);
  });
});

describe('what serve prints', () => {
  const cards = {
    wifi: [card('192.0.2.14'), card('fe80::1')],
    idle: [card('169.254.3.3')],
    wire: [card('198.51.100.2')],
  };

  it('names no other address without --lan', () => {
    expect(printed('', cards)).toMatch(/^Fortune Hunter is at http:\/\/127.0.0.1:4173\/\nOnly this computer/);
  });

  it('gives the room each usable address, with a code that scans', () => {
    const text = printed('--lan --port 8080', cards);
    expect(text.match(/(?<=Other devices open ).*/g)).toEqual([
      'http://192.0.2.14:8080/',
      'http://198.51.100.2:8080/',
    ]);
    expect(scan(text)).toBe('http://192.0.2.14:8080/');
    expect(text).toContain('Teachers open http://127.0.0.1:8080/#/class');
  });

  it('sets the code’s colors in a terminal, and only there', () => {
    expect(printed('--lan', cards, true)).toContain('\u001b[97;40m█');
    expect(printed('--lan', cards)).not.toContain('\u001b');
  });

  it('says so when there is no network', () => {
    expect(printed('--lan')).toContain('on no network');
  });
});

describe('the usual data folder', () => {
  it.each([
    ['linux', {}, join(homedir(), '.local/share')],
    ['linux', { XDG_DATA_HOME: '/srv/data' }, '/srv/data'],
    ['linux', { XDG_DATA_HOME: 'relative' }, join(homedir(), '.local/share')],
    ['darwin', {}, join(homedir(), 'Library/Application Support')],
    ['win32', {}, join(homedir(), 'AppData/Local')],
  ])('on %s with %j', (platform, env, parent) => {
    expect(usualDataFolder({ platform, env })).toBe(join(parent, 'fortune-hunter'));
  });
});
