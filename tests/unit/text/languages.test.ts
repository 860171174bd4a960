import { readdirSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { DEFAULT_PREFERENCES } from '../../../src/formats/player.ts';
import { DEFAULT_SETTINGS } from '../../../src/formats/settings.ts';
import { keepDeviceLanguage, wantedLanguage } from '../../../src/game/shell/language.ts';
import { Profile } from '../../../src/game/shell/profile.ts';
import { Phrasebook } from '../../../src/game/ui/phrasebook.ts';
import { EVERY_LANGUAGE, languageOf } from '../../../src/text/languages.ts';

it('lists every folder of messages as a language', () => {
  expect([...EVERY_LANGUAGE].sort()).toEqual(readdirSync('content/messages').sort());
});

it.each([
  [['es-MX', 'en'], 'es'],
  [['zxx', 'ES', 'en'], 'es'],
  [['en-GB', 'es'], 'en'],
  [['est', 'constructor', ''], 'en'],
  [[], 'en'],
])('takes %j for %s', (tags, language) => {
  expect(languageOf(...tags)).toBe(language);
});

describe('the phrasebook', () => {
  const PACKS = {
    'shell-text-es': { play: 'Jugar' },
    'quest-text': { room: 'room' },
    'quest-text-es': { room: 'sala' },
  };
  /** A pack that is `held` arrives when it is released, and one that is `lost` fails. */
  function open({ held = '', lost = new Set() } = {}) {
    const asked = [];
    let release;
    const gate = new Promise((resolve) => (release = resolve));
    async function load(name) {
      asked.push(name);
      if (name === held) await gate;
      if (lost.has(name)) throw new Error('No network.');
      return PACKS[name];
    }
    const book = new Phrasebook({ packs: { load }, english: { play: 'Play' }, createVoice: () => null });
    return { book, asked, release, say: (key) => book.shown.value.text.text({ key }) };
  }

  it('fetches nothing to show English, and no English to show Spanish', async () => {
    const { book, asked, say } = open();
    await book.show('en');
    expect([say('play'), asked]).toEqual(['Play', []]);
    await book.show('es');
    await book.load('quest-text');
    expect([say('play'), say('room'), asked]).toEqual(['Jugar', 'sala', ['shell-text-es', 'quest-text-es']]);
  });

  it('shows a language only once it has a pack that was loaded during the change', async () => {
    const { book, release, say } = open({ held: 'shell-text-es' });
    const showing = book.show('es');
    await book.load('quest-text');
    expect(say('room')).toBe('room');
    const seen = [];
    book.shown.watch(() => seen.push(say('room')));
    release();
    await showing;
    expect(seen).toEqual(['room', 'sala']);
  });

  it('keeps the later of two choices, whichever arrives first', async () => {
    const { book, release, say } = open({ held: 'shell-text-es' });
    const slow = book.show('es');
    await book.show('en');
    release();
    await slow;
    expect(say('play')).toBe('Play');
  });

  it('names a language that cannot be had, and shows it at the next try', async () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => undefined);
    const lost = new Set(['shell-text-es']);
    const { book, say } = open({ lost });
    await book.show('es');
    expect([say('play'), book.missing.value]).toEqual(['Play', 'es']);
    lost.clear();
    await book.show('es');
    expect([say('play'), book.missing.value]).toEqual(['Jugar', null]);
    warn.mockRestore();
  });
});

describe('the language that is wanted', () => {
  const player = (id, language) => ({ id, preferences: { ...DEFAULT_PREFERENCES, language } });
  async function start(browser, settings = DEFAULT_SETTINGS, players = []) {
    const stored = {};
    const profile = await Profile.load({
      settings: async () => settings,
      players: async () => ({ players, unreadable: [] }),
      updateSettings: (changes) => Object.assign(stored, changes),
    });
    keepDeviceLanguage(profile, [browser]);
    return { profile, stored };
  }

  it('is the browser’s on a new device, and is stored for the first player', async () => {
    const { profile, stored } = await start('es-PE');
    expect([wantedLanguage(profile, false), stored.preferences.language]).toEqual(['es', 'es']);
    profile.setPreferences({ language: 'en' });
    expect(wantedLanguage(profile, false)).toBe('en');
  });

  it('stays English where English is stored, and is English where the stored one is unknown', async () => {
    const devices = [
      await start('es', { ...DEFAULT_SETTINGS }),
      await start('es', DEFAULT_SETTINGS, [player('a', 'en')]),
      await start('es', DEFAULT_SETTINGS, [player('a', 'tlh')]),
    ];
    for (const { profile, stored } of devices)
      expect([wantedLanguage(profile, false), stored]).toEqual(['en', {}]);
  });

  it('follows whoever is playing, and a new player would start with it', async () => {
    const luz = player('luz', 'es');
    const { profile, stored } = await start('en', DEFAULT_SETTINGS, [player('ada', 'en'), luz]);
    profile.choose(luz);
    expect([wantedLanguage(profile, false), stored.preferences.language]).toEqual(['es', 'es']);
  });

  it('is the teacher’s own on her pages alone', async () => {
    const { profile } = await start('en', { ...DEFAULT_SETTINGS, classLanguage: 'es' }, [
      player('ada', 'en'),
    ]);
    expect([wantedLanguage(profile, true), wantedLanguage(profile, false)]).toEqual(['es', 'en']);
  });
});
