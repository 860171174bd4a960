import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type Decision, type Fork, settleSaves } from '../../../../storage/sync/settle.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { Reading } from '../../../ui/fetched.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import { useShell } from '../../shell.ts';
import { SaveChoice } from './conflict.tsx';
import { useIsShown } from './use-is-shown.ts';

interface Props {
  player: string;
  /** Whether to offer a wait for the server, which has just answered. */
  fetches: boolean;
  onDone: () => void;
  onBack: () => void;
}

function Settle({ player, onDone, onBack }: Omit<Props, 'fetches'>): JSX.Element {
  const { store } = useServices();
  const { school } = useShell();
  const [fork, setFork] = useState<Fork | null>(null);
  const isShown = useIsShown();

  async function settle(decision?: Decision): Promise<void> {
    const [next] = await store.database.write((tables) => settleSaves(tables, player, decision));
    await school.survey(player);
    void school.flush();
    if (next) setFork(next);
    else if (isShown()) onDone();
  }
  useLayoutEffect(() => void settle(), []);

  if (fork) return <SaveChoice fork={fork} onKeep={(keep) => void settle({ fork, keep })} onBack={onBack} />;
  return <Reading onBack={onBack} />;
}

/** Takes in what a player has done on other devices. */
export function CatchUp({ fetches, ...props }: Props): JSX.Element {
  const { school } = useShell();
  const say = useSay();
  const [isFetching, setFetching] = useState(fetches);
  const proceed = (): void => setFetching(false);
  useLayoutEffect(() => void (fetches && school.sync(props.player).then(proceed)), []);

  if (!isFetching) return <Settle {...props} />;
  return (
    <Dialog
      name="school/fetching"
      lingers
      title={say('fetch.title')}
      text={say('fetch.text')}
      choices={[{ label: say('fetch.skip'), onPress: proceed }]}
      onBack={proceed}
    />
  );
}
