import { type JSX, render } from 'preact';
import { useMemo } from 'preact/hooks';
import { packFiles, version } from 'virtual:release';
import { Art } from '../../engine/sprites.ts';
import { artPackSchema } from '../../formats/art.ts';
import { MAX_VOLUME } from '../../formats/player.ts';
import { createInput, type Input } from '../../input/input.ts';
import { openShelf, Packs } from '../../storage/packs.ts';
import { openStore, type Store } from '../../storage/store.ts';
import { LANGUAGES } from '../../text/languages.ts';
import type { Message } from '../../text/message.ts';
import { EagerHands } from '../ui/eager-hands.ts';
import type { Phrasebook, Tongue } from '../ui/phrasebook.ts';
import { type Services, ServicesContext } from '../ui/services.ts';
import { useWatched, Watched } from '../ui/watched.ts';
import { App } from './app.tsx';
import { watchDisplay } from './display.ts';
import { Installer } from './installer.ts';
import { keepDeviceLanguage, openPhrasebook, wantedLanguage } from './language.ts';
import { Offline } from './offline.ts';
import { preferencesOf, Profile } from './profile.ts';
import { loadEntrance } from './school/joining/admit.tsx';
import { DeviceSchool } from './school/joining/device-school.ts';
import { type Shell, ShellContext } from './shell.ts';
import { LateSound } from './sound.ts';

/** The rest of the app is fetched at the first press, or after this long, so the title has the network first. */
const BACKGROUND_AFTER_MS = 1500;

function watchHands(input: Input): Services['hands'] {
  const read = (): Services['hands']['value'] => ({ device: input.device(), mode: input.mode() });
  const hands = new Watched(read());
  input.onDeviceChange(() => hands.set(read()));
  hands.watch((value) => Object.assign(document.documentElement.dataset, value));
  return hands;
}

function watchTroubles(store: Store, { missing }: Phrasebook): Services['warning'] {
  function read(): Message | null {
    if (store.status() !== 'ok') return { key: `storage.${store.status()}` };
    return missing.value && { key: 'language.missing', params: { language: LANGUAGES[missing.value].name } };
  }
  const warning = new Watched(read());
  store.onStatus(() => warning.set(read()));
  missing.watch(() => warning.set(read()));
  return warning;
}

function firstPressOrTimeout(input: Input): Promise<void> {
  return new Promise((resolve) => {
    input.onAny(resolve);
    setTimeout(resolve, BACKGROUND_AFTER_MS);
  });
}

/** The services that are the same in every language. */
type Lasting = Omit<Services, keyof Tongue>;

function Root({ lasting, shell }: { lasting: Lasting; shell: Shell }): JSX.Element {
  const tongue = useWatched(lasting.phrasebook.shown);
  const services = useMemo(() => ({ ...lasting, ...tongue }), [tongue]);
  return (
    <ServicesContext.Provider value={services}>
      <ShellContext.Provider value={shell}>
        <App />
      </ShellContext.Provider>
    </ServicesContext.Provider>
  );
}

/** Wires the app together and shows the title. */
export async function startApp(root: HTMLElement): Promise<void> {
  const installer = new Installer();
  const input = createInput();
  const store = openStore({ now: Date.now });
  const packs = new Packs(openShelf(), packFiles);
  const sound = new LateSound();
  const art = new Watched<Art | null>(null);
  const artArrived = packs
    .load('title-art', artPackSchema)
    .then((pack) => art.set(new Art(pack)), console.warn);
  const school = new DeviceSchool(store);
  const [profile, phrasebook] = await Promise.all([
    Profile.load(store),
    openPhrasebook(packs),
    school.refresh(),
  ]);
  school.follow(profile.household);
  keepDeviceLanguage(profile, navigator.languages);
  await phrasebook.show(wantedLanguage(profile, false));

  const readsAloud = new Watched(false);
  profile.household.watch((household) => {
    const { music, effects, readAloud } = preferencesOf(household);
    readsAloud.set(readAloud);
    sound.setVolumes({ music: music / MAX_VOLUME, effects: effects / MAX_VOLUME });
    input.setControls(household.settings.controls);
  });
  input.onAny(() => sound.wake());

  const shell: Shell = { profile, school, installer, art, version, offline: new Offline(packs) };
  const lasting: Lasting = {
    input,
    store,
    packs,
    school,
    sound,
    phrasebook,
    eagerHands: new EagerHands(),
    readsAloud,
    hands: watchHands(input),
    picture: watchDisplay(profile.household),
    warning: watchTroubles(store, phrasebook),
  };
  // Over plain http nothing is cached, and pupils must still get in once the server has gone.
  const stopWatching = school.roll.watch((roll) => {
    if (roll.size > 0) void loadEntrance(phrasebook).then(() => stopWatching(), console.warn);
  });
  render(<Root lasting={lasting} shell={shell} />, root);

  await Promise.all([artArrived, firstPressOrTimeout(input)]);
  shell.offline.start();
  await sound.load(packs).catch(console.warn);
}
