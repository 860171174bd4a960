import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TableSettings } from '../../rules/table/types.ts';
import type { Term } from '../../rules/types.ts';
import type { Minds } from '../minds.ts';
import { Kinds } from './kinds.tsx';
import { Players } from './players.tsx';
import { Sitting } from './sitting.tsx';
import './styles/index.css';

const FIRST_SETTINGS: TableSettings = { mode: 'draw', avatars: [0], rounds: 3, picks: true };

interface Props {
  minds: Minds;
  terms: Term[];
  onExit: () => void;
}

/** Doodle Party on one device, from choosing a game to leaving it. */
export function Table({ minds, terms, onExit }: Props): JSX.Element {
  const [settings, setSettings] = useState(FIRST_SETTINGS);
  const [step, setStep] = useState<'kinds' | 'players' | 'game'>('kinds');
  const [games, setGames] = useState(0);
  const toKinds = (): void => setStep('kinds');

  if (step === 'game') {
    const again = (): void => setGames(games + 1);
    return <Sitting key={games} setup={{ settings, terms }} minds={minds} onAgain={again} onExit={toKinds} />;
  }
  if (step === 'players')
    return (
      <Players settings={settings} onChange={setSettings} onStart={() => setStep('game')} onBack={toKinds} />
    );

  function choose(mode: TableSettings['mode']): void {
    setSettings({ ...settings, mode });
    setStep('players');
  }
  return <Kinds last={settings.mode} onChoose={choose} onBack={onExit} />;
}
