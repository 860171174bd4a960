import type { JSX } from 'preact';
import { useCallback, useContext, useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { PadModel } from '../../input/pad-layouts.ts';
import type { Language } from '../../text/languages.ts';
import { hallScene } from '../quest/view/scene/hall.ts';
import { ChooseLanguage } from '../ui/language-key.tsx';
import { RestContext } from '../ui/rest.ts';
import { Covered } from '../ui/screen.tsx';
import { ServicesContext, useServices } from '../ui/services.ts';
import { useWatched } from '../ui/watched.ts';
import { WorldCanvas } from '../ui/world.tsx';
import { isGame } from './door.tsx';
import { Hush } from './hush.ts';
import { useLongIdle } from './idle.ts';
import { useLanguage, wantedLanguage } from './language.ts';
import { Places } from './places.tsx';
import { isParty, useRoute } from './route.ts';
import { nextDuty, useDuties } from './school/assignments/duties.ts';
import { PadSetup } from './screens/pad-setup.tsx';
import { StillPlaying } from './screens/still-playing.tsx';
import { useHousehold, useShell } from './shell.ts';
import { useUpdates } from './updates.ts';

function Hall(): JSX.Element | null {
  const { sound } = useServices();
  const art = useWatched(useShell().art);
  const { resting } = useContext(RestContext);
  const scene = useMemo(() => art && hallScene(art, () => resting.value), [art]);
  useEffect(() => sound.music('title'), []);
  return scene && <WorldCanvas scene={scene} follows={[resting]} />;
}

export function App(): JSX.Element {
  const services = useServices();
  const { input, school } = services;
  const { offline, profile } = useShell();
  const { player, players } = useHousehold();
  const enrolled = useWatched(school.enrolled);
  const [playing, setPlaying] = useState(false);
  const [route, go] = useRoute(playing);
  const { place, visit } = route;
  const duties = useDuties(player?.id ?? null, visit, playing || isGame(place) || isParty(place));
  const forTeacher = place === 'class';
  useLanguage(wantedLanguage(profile, forTeacher));
  const chooseLanguage = useCallback(
    (language: Language) =>
      forTeacher ? profile.setSettings({ classLanguage: language }) : profile.setPreferences({ language }),
    [forTeacher],
  );

  const [newPad, setNewPad] = useState<PadModel | null>(null);
  const strangePad = forTeacher ? null : newPad;
  useLayoutEffect(() => input.onUnknownPad((pad) => setNewPad((already) => already ?? pad)), []);
  const atDoor = !playing && (place === 'party' || (isGame(place) && player !== null));
  useUpdates(place === 'title' && !strangePad, atDoor && !strangePad);
  // A guest has come for one party, and shares the network with the other phones.
  useLayoutEffect(() => offline.hold(place === 'room'), [place]);

  const [idleVisit, setIdleVisit] = useState<number | null>(null);
  useLongIdle(players.length > 1 || enrolled?.role === 'pupil', () => {
    school.lock();
    if (isGame(place) || place === 'assignment' || place === 'my-class') setIdleVisit(visit);
    // These may stand open behind a pupil's pictures, and lose nothing by beginning again.
    else if (['options', 'players', 'in', 'join'].includes(place)) go(place, route.part ?? undefined);
  });
  const absent = idleVisit === visit && !strangePad ? player : null;

  const rest = useContext(RestContext);
  useLayoutEffect(() => input.onAny(() => rest.stir()), []);
  useLayoutEffect(() => rest.resting.watch(input.setResting), []);
  useLayoutEffect(() => (playing || place === 'room' ? undefined : rest.allow()), [playing, place]);

  // Thirty devices share a room, so the menus on the way to an assignment are quiet too.
  const hush = useMemo(() => new Hush(services.sound, rest.resting), []);
  const hushed = useMemo(() => ({ ...services, sound: hush }), [services]);
  const due = duties.list && nextDuty(duties.list) !== undefined;
  useLayoutEffect(() => {
    if (place === 'assignment' || place === 'do' || forTeacher) hush.muted.set(true);
    else if (isGame(place) || isParty(place) || place === 'options') hush.muted.set(false);
    else if (due !== null) hush.muted.set(due);
  }, [visit, place === 'assignment' || due]);

  return (
    <ServicesContext.Provider value={hushed}>
      {!playing && !forTeacher && !isParty(place) && <Hall />}
      <Covered.Provider value={strangePad !== null || absent !== null}>
        <ChooseLanguage.Provider value={chooseLanguage}>
          <Places route={route} go={go} duties={duties} muted={hush.muted} onPlaying={setPlaying} />
        </ChooseLanguage.Provider>
      </Covered.Provider>
      {absent && (
        <StillPlaying player={absent} onSame={() => setIdleVisit(null)} onOther={() => go('players')} />
      )}
      {strangePad && <PadSetup pad={strangePad} onDone={() => setNewPad(null)} />}
    </ServicesContext.Provider>
  );
}
