import type { JSX } from 'preact';
import { useServices } from '../../ui/services.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { Waiting } from '../../ui/waiting.tsx';
import { type Assets, loadAssets } from './assets.ts';
import { PartyArt } from './parts/art.tsx';
import { Backdrop } from './parts/backdrop.tsx';

interface Props {
  needs: 'guesser' | 'both';
  onBack: () => void;
  children: (assets: Assets) => JSX.Element;
}

/** The party hall, with all that its screens need. The AI runs for as long as this is shown. */
export function Venue({ needs, onBack, children }: Props): JSX.Element {
  const services = useServices();
  const loading = useLoaded(
    () => loadAssets(services, needs),
    ({ minds }) => minds.close(),
  );
  const assets = loading.value;
  if (!assets) return <Waiting loading={loading} onBack={onBack} />;
  return (
    <PartyArt.Provider value={assets.art}>
      <Backdrop art={assets.art}>{children(assets)}</Backdrop>
    </PartyArt.Provider>
  );
}
