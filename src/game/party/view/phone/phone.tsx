import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { systemClock } from '../../../../engine/clock.ts';
import { readRoomCode } from '../../../../formats/party/relay.ts';
import { useServices } from '../../../ui/services.ts';
import { useWatched } from '../../../ui/watched.ts';
import type { Assets } from '../assets.ts';
import { openPhoneLink } from '../net/phone-link.ts';
import { CodeForm } from './code-form.tsx';
import { Guest } from './guest.ts';
import { NameForm } from './name-form.tsx';
import { Seated } from './seated.tsx';
import './styles/index.css';
import { Trouble, troubleOf } from './trouble.tsx';

interface Props {
  assets: Assets;
  /** As the address has it. */
  code: string | null;
  /** Puts another code in the address, or none, so that a reload comes back to the same room. */
  onCode: (code: string | null) => void;
  onExit: () => void;
}

function Visit({ assets, code, onCode, onExit }: Props & { code: string }): JSX.Element {
  const guest = useMemo(() => new Guest((ears) => openPhoneLink(code, ears), systemClock), [code]);
  guest.language = useServices().language;
  useLayoutEffect(() => {
    guest.connect();
    return () => guest.close();
  }, [guest]);
  const status = useWatched(guest.status);
  const view = useWatched(guest.view);
  const refused = useWatched(guest.refused);

  const trouble = troubleOf(status, refused, view !== null);
  if (trouble)
    return <Trouble guest={guest} kind={trouble} code={code} onOther={() => onCode(null)} onExit={onExit} />;
  if (view) return <Seated guest={guest} view={view} minds={assets.minds} onExit={onExit} />;
  return <NameForm guest={guest} onBack={() => onCode(null)} />;
}

/** A player's side of a party, from the room code to the last rank. */
export function Phone(props: Props): JSX.Element {
  const code = readRoomCode(props.code ?? '');
  if (code) return <Visit {...props} code={code} />;
  return <CodeForm from={props.code} onCode={props.onCode} onBack={props.onExit} />;
}
