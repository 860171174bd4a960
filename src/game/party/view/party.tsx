import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { isFromOurServer } from '../../ui/served.ts';
import { useServices } from '../../ui/services.ts';
import { Host } from './host/host.tsx';
import { isHosting } from './host/kept.ts';
import { Menu, type Way } from './menu.tsx';
import { Table } from './table/table.tsx';
import { Venue } from './venue.tsx';

interface Props {
  /** Called with true while a reload would break into a game. */
  onPlaying: (playing: boolean) => void;
  onJoin: () => void;
  onExit: () => void;
}

/** Doodle Party, from its menu to leaving for the title. */
export function Party({ onPlaying, onJoin, onExit }: Props): JSX.Element {
  const { sound } = useServices();
  const served = isFromOurServer();
  const [way, setWay] = useState<Way | null>(() => (served && isHosting() ? 'host' : null));
  const [cameFrom, setCameFrom] = useState<Way | null>(null);
  useEffect(() => sound.music('party'), [way]);
  useLayoutEffect(() => {
    onPlaying(way !== null);
    return () => onPlaying(false);
  }, [way]);

  function toMenu(): void {
    setCameFrom(way);
    setWay(null);
  }
  return (
    <Venue needs="both" onBack={onExit}>
      {(assets) => {
        if (way === 'host') return <Host assets={assets} onExit={toMenu} />;
        if (way === 'table') return <Table minds={assets.minds} terms={assets.terms} onExit={toMenu} />;
        return <Menu served={served} first={cameFrom} onChoose={setWay} onJoin={onJoin} onBack={onExit} />;
      }}
    </Venue>
  );
}
