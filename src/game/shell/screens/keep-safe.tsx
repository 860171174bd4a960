import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../ui/dialog.tsx';
import { useSay, useServices } from '../../ui/services.ts';
import { useWatched } from '../../ui/watched.ts';
import { downloadPlayer } from '../player-files.ts';
import { useHousehold, useShell } from '../shell.ts';

/** Offers the two cures for a browser that may clear its saves: installing, and a backup file. */
export function KeepSafe({ onBack }: { onBack: () => void }): JSX.Element {
  const { installer, offline } = useShell();
  const { store } = useServices();
  const { player } = useHousehold();
  const say = useSay();
  const mayForget = useWatched(installer.mayForget);
  const state = useWatched(offline.state);
  const installable = state !== 'unavailable' && state !== 'one-file';
  const [news, setNews] = useState<string | null>(null);

  const install = async (): Promise<void> =>
    (await installer.install()) ? onBack() : setNews('install.by-hand');
  const choices = [
    installable && { label: say('install.now'), onPress: install },
    player && {
      label: say('player.export'),
      onPress: () => void downloadPlayer(store, player).then(setNews),
    },
    { label: say('back'), onPress: onBack },
  ].flatMap((choice) => choice || []);
  const reason = !installable ? `install.${state}` : mayForget ? 'install.may-forget' : 'install.why';
  return (
    <Dialog
      name="install"
      title={say('install.title')}
      text={say(news ?? reason)}
      choices={choices}
      onBack={onBack}
    />
  );
}
