import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useServices } from '../ui/services.ts';
import { useLoaded } from '../ui/use-loaded.ts';
import { Waiting } from '../ui/waiting.tsx';
import './classroom.css';
import { DeviceShelf } from './device.tsx';
import './frame.css';
import { Home } from './home.tsx';
import { Exit } from './frame.tsx';
import { placeOf } from './places.ts';
import { SampleShelf } from './sample.tsx';
import { ServerShelf } from './server/shelf.tsx';
import { useVisit } from './server/visit.ts';

const WORDS = ['class-text', 'school-text', 'maths-text', 'quest-text'];

interface Props {
  /** All of the address after `#/class/`, or null. */
  part: string | null;
  onExit: () => void;
}

function Shelves({ part }: Pick<Props, 'part'>): JSX.Element {
  const visit = useVisit();
  const place = placeOf(part);
  useLayoutEffect(() => {
    document.documentElement.classList.add('on-paper');
    return () => document.documentElement.classList.remove('on-paper');
  }, []);
  switch (place.shelf) {
    case 'sample':
      return <SampleShelf place={place} />;
    case 'device':
      return <DeviceShelf place={place} />;
    case 'server':
      return <ServerShelf place={place} visit={visit} />;
    case null:
      return <Home visit={visit} />;
  }
}

/** The teacher's pages. Whatever she has unlocked or signed in to is forgotten when this goes. */
export function Classroom({ part, onExit }: Props): JSX.Element {
  const services = useServices();
  const loading = useLoaded(() => Promise.all(WORDS.map((pack) => services.phrasebook.load(pack))));
  useLayoutEffect(() => services.sound.music(null), []);
  if (!loading.value) return <Waiting loading={loading} onBack={onExit} />;
  return (
    <Exit.Provider value={onExit}>
      <Shelves part={part} />
    </Exit.Provider>
  );
}
