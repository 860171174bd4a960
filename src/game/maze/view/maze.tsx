import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { MazeSave } from '../../../formats/maze-save.ts';
import type { Saves } from '../../../storage/saves.ts';
import type { GameProps } from '../../ui/play/hosted.ts';
import { today } from '../../ui/play/today.ts';
import { UnreadableSave } from '../../ui/play/troubles.tsx';
import { useServices } from '../../ui/services.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { Waiting } from '../../ui/waiting.tsx';
import { NO_SAVE, withChosenRun } from '../rules/record.ts';
import { type Assets, loadAssets } from './assets.ts';
import './maze.css';
import { Menu, withRandomRun } from './screens/menu.tsx';
import { Sitting } from './screens/sitting.tsx';
import { Summary } from './screens/summary.tsx';

interface LobbyProps {
  assets: Assets;
  saves: Saves<MazeSave>;
  onOpen: (save: MazeSave) => void;
  onBack: () => void;
}

/** Reads the save afresh each time that the player comes back to the menu. */
function Lobby({ saves, ...props }: LobbyProps): JSX.Element {
  const loading = useLoaded(() => saves.load());
  const found = loading.value;
  if (!found) return <Waiting loading={loading} onBack={props.onBack} />;
  if (found.kind === 'found') return <Menu {...props} save={found.checkpoint} />;
  if (found.kind === 'empty') return <Menu {...props} save={NO_SAVE} />;
  const startOver = (): void => props.onOpen(withRandomRun(NO_SAVE));
  return <UnreadableSave game="maze" why={found.kind} onNewGame={startOver} onExit={props.onBack} />;
}

/** Memory Maze, from its menu to leaving for the title. */
export function Maze(props: GameProps): JSX.Element {
  const services = useServices();
  const { player } = props;
  const saves = useMemo(() => services.store.saves(player.id, 'maze'), []);
  const loading = useLoaded(() => loadAssets(services));
  const [save, setSave] = useState<MazeSave | null>(null);
  const assets = loading.value;
  if (!assets) return <Waiting loading={loading} onBack={props.onExit} />;

  const toMenu = (): void => setSave(null);
  if (!save?.run) return <Lobby assets={assets} saves={saves} onOpen={setSave} onBack={props.onExit} />;
  const { run } = save;
  if (run.ending) {
    return (
      <Summary
        assets={assets}
        look={player.look}
        run={run}
        onNew={() => setSave(withRandomRun(save))}
        onAgain={() => setSave(withChosenRun(save, run.seed, today()))}
        onBack={toMenu}
      />
    );
  }
  return (
    <Sitting {...props} assets={assets} saves={saves} save={save} run={run} onEnd={setSave} onExit={toMenu} />
  );
}
