import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useServices } from '../../ui/services.ts';
import { Phone } from './phone/phone.tsx';
import { Venue } from './venue.tsx';

interface Props {
  /** As the address has it. */
  code: string | null;
  /** Puts another code in the address, or none. */
  onCode: (code: string | null) => void;
  onExit: () => void;
}

/** A guest's way into a party. It imports nothing of the main screen's, which a phone need not fetch. */
export function Room({ code, onCode, onExit }: Props): JSX.Element {
  const { sound } = useServices();
  // The main screen has the music, and eight phones would not keep time with it.
  useEffect(() => sound.music(null), []);
  return (
    <Venue needs="guesser" onBack={onExit}>
      {(assets) => <Phone key={code} assets={assets} code={code} onCode={onCode} onExit={onExit} />}
    </Venue>
  );
}
