import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { addHandlers } from '../../../../input/events.ts';
import { useSitting } from '../../../ui/play/sitting.ts';
import { useSay, useServices } from '../../../ui/services.ts';
import { Waiting } from '../../../ui/waiting.tsx';
import { DEFAULT_SETTINGS } from '../../rules/pace.ts';
import type { Settings } from '../../rules/types.ts';
import type { Assets } from '../assets.ts';
import { useAwake } from '../awake.ts';
import { openHostLink } from '../net/host-link.ts';
import { spareNamesOf } from '../terms.ts';
import { Hosting } from './hosting.ts';
import { isHosting, Kept } from './kept.ts';
import { RulesWorker } from './rules-worker.ts';
import { Screens, type Ways } from './screens/screens.tsx';
import { Setup } from './screens/setup.tsx';
import { playEvent } from './sounds.ts';
import './styles/index.css';

interface Props {
  assets: Assets;
  onExit: () => void;
}

function Sitting({ assets, settings, ...ways }: { assets: Assets; settings: Settings } & Ways): JSX.Element {
  const { sound } = useServices();
  const say = useSay();
  const loading = useSitting(() =>
    Hosting.open(
      {
        rules: new RulesWorker(),
        openLink: openHostLink,
        minds: assets.minds,
        kept: new Kept(),
        onEvent: (event, view) => playEvent(sound, event, view),
      },
      { settings, terms: assets.terms, spareNames: spareNamesOf(say) },
    ),
  );
  const hosting = loading.value;
  useAwake();
  useEffect(() => addHandlers(window, { pagehide: () => hosting?.save() }), [hosting]);

  function giveUp(): void {
    // A party that will not open would otherwise bar the way to every other.
    if (loading.failed) new Kept().forget();
    ways.onExit();
  }
  return hosting ? <Screens hosting={hosting} {...ways} /> : <Waiting loading={loading} onBack={giveUp} />;
}

/** The main screen of a party with phones. */
export function Host({ assets, onExit }: Props): JSX.Element {
  const [settings, setSettings] = useState(DEFAULT_SETTINGS);
  const [isOpen, setOpen] = useState(isHosting);
  const [sitting, setSitting] = useState(0);
  if (!isOpen) {
    const open = (chosen: Settings): void => {
      setSettings(chosen);
      setOpen(true);
    };
    return <Setup settings={settings} done="party.host.open" onDone={open} onBack={onExit} />;
  }
  return (
    <Sitting
      key={sitting}
      assets={assets}
      settings={settings}
      onRetry={() => setSitting(sitting + 1)}
      onNewParty={(last) => {
        setSettings(last);
        setOpen(false);
      }}
      onExit={onExit}
    />
  );
}
