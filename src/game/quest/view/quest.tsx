import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { QuestSave } from '../../../formats/quest-save.ts';
import type { Loaded, Saves } from '../../../storage/saves.ts';
import type { GameProps } from '../../ui/play/hosted.ts';
import { useServices } from '../../ui/services.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { Waiting } from '../../ui/waiting.tsx';
import { type Assets, loadAssets } from './assets.ts';
import { Excursion } from './excursion.tsx';
import { entryTo } from './menu/destinations.ts';
import { OwnLevel } from './own-level/own-level.tsx';
import { QuestMenu } from './screens/quest-menu.tsx';
import { Sitting } from './screens/sitting.tsx';
import type { Opening } from './session.ts';

interface LobbyProps extends GameProps {
  assets: Assets;
  saves: Saves<QuestSave>;
  onStart: (opening: Opening) => void;
  onOwnLevel: () => void;
}

/** A save that will not open is never played over unasked, so the menu comes first then. */
function shortcut({ content }: Assets, found: Loaded<QuestSave>, part: string | null): Opening | null {
  const dungeon = content.dungeons.find(({ id }) => id === part);
  if (!dungeon || (found.kind !== 'found' && found.kind !== 'empty')) return null;
  const save = found.kind === 'found' ? found.checkpoint : null;
  return { save, goTo: { level: entryTo(content, dungeon, save?.finishedLevels ?? []) } };
}

/** Reads the save and the record of answers afresh each time that the player comes back to the menu. */
function Lobby(props: LobbyProps): JSX.Element {
  const { assets, saves, player, part, onStart, onExit } = props;
  const { store } = useServices();
  const loading = useLoaded(() => Promise.all([saves.load(), store.summary(player.id)]));
  const direct = loading.value && shortcut(assets, loading.value[0], part);
  useLayoutEffect(() => void (direct && onStart(direct)));
  if (!loading.value || direct) return <Waiting loading={loading} onBack={onExit} />;
  const [found, learner] = loading.value;
  return <QuestMenu {...props} found={found} learner={learner} onBack={onExit} />;
}

/** The quest, from its main menu to leaving for the title. */
export function Quest(props: GameProps): JSX.Element {
  const services = useServices();
  const saves = useMemo(() => services.store.saves(props.player.id, 'quest'), []);
  const loading = useLoaded(() => loadAssets(services));
  const [doing, setDoing] = useState<Opening | 'arriving' | 'choosing' | 'own-level'>('arriving');
  const assets = loading.value;
  if (!assets) return <Waiting loading={loading} onBack={props.onExit} />;

  const work = props.errand?.work;
  if (work?.kind === 'dungeon')
    return <Excursion {...props} assets={assets} saves={saves} dungeon={work.dungeon} />;
  const toMenu = (): void => setDoing('choosing');
  if (doing === 'own-level') return <OwnLevel {...props} assets={assets} onExit={toMenu} />;
  if (typeof doing === 'object')
    return <Sitting {...props} assets={assets} saves={saves} opening={doing} onExit={toMenu} />;
  return (
    <Lobby
      {...props}
      part={doing === 'arriving' ? props.part : null}
      assets={assets}
      saves={saves}
      onStart={setDoing}
      onOwnLevel={() => setDoing('own-level')}
    />
  );
}
