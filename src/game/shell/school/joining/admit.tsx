import type { ComponentChildren, ComponentType, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Player } from '../../../../formats/player.ts';
import type { Enrolled } from '../../../ui/school.ts';
import type { Phrasebook } from '../../../ui/phrasebook.ts';
import { useServices } from '../../../ui/services.ts';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { Waiting } from '../../../ui/waiting.tsx';
import { useShell } from '../../shell.ts';
import type { EntranceProps } from './entrance.tsx';

interface Props {
  player: Player;
  onBack: () => void;
  children: ComponentChildren;
}

export async function loadEntrance(
  phrasebook: Phrasebook,
): Promise<{ Entrance: ComponentType<EntranceProps> }> {
  const [entrance] = await Promise.all([import('./entrance.tsx'), phrasebook.load('school-text')]);
  return entrance;
}

function LateEntrance(props: EntranceProps): JSX.Element {
  const { phrasebook } = useServices();
  const loading = useLoaded(() => loadEntrance(phrasebook));
  // A browser remembers a script that failed to arrive, so only a reload tries again.
  if (!loading.value)
    return <Waiting loading={{ ...loading, retry: () => location.reload() }} onBack={props.onBack} />;
  return <loading.value.Entrance {...props} />;
}

function isHeldUp(enrolled: Enrolled | undefined): boolean {
  if (!enrolled) return false;
  const { locked, needsSignIn, removed, counted, arrivedSaves } = enrolled;
  return locked || needsSignIn || removed || !counted || arrivedSaves > 0;
}

function Doorway({ player, onBack, children }: Props): JSX.Element {
  const { school } = useShell();
  const [isIn, setIn] = useState(() => !isHeldUp(school.roll.value.get(player.id)));
  useEffect(() => () => void school.flush(), []);
  return isIn ? <>{children}</> : <LateEntrance player={player} onIn={() => setIn(true)} onBack={onBack} />;
}

/** Stands before whatever only a joined player herself may do. Once she is in, nothing from the server interrupts her. */
export function Admit(props: Props): JSX.Element {
  return <Doorway key={props.player.id} {...props} />;
}
