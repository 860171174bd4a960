import type { JSX } from 'preact';
import { Button } from '../../ui/button.tsx';
import { menuHints } from '../../ui/hint-bar.tsx';
import { Screen } from '../../ui/screen.tsx';
import { useSay } from '../../ui/services.ts';
import './menu.css';
import { Avatar, AVATARS } from './parts/avatar.tsx';
import { PartyIcon } from './parts/icon.tsx';
import { Robot } from './parts/robot.tsx';

export type Way = 'host' | 'table';

interface Props {
  /** Whether there is a server, through which phones can join. */
  served: boolean;
  /** The way that was just come back from. */
  first: Way | null;
  onChoose: (way: Way) => void;
  onJoin: () => void;
  onBack: () => void;
}

export function Menu({ served, first, onChoose, onJoin, onBack }: Props): JSX.Element {
  const say = useSay();
  return (
    <Screen
      name="party/menu"
      class="party-menu"
      hints={menuHints({ several: served, back: true })}
      onBack={onBack}
    >
      <h1 class="party-heading">{say('title.party')}</h1>
      <div class="party-welcome">
        <Robot mood="idle" />
        <p class="party-bubble">{say('party.menu.welcome')}</p>
      </div>
      <div class="menu">
        {served && (
          <>
            <Button class="green" first={first !== 'table'} onPress={() => onChoose('host')}>
              <PartyIcon name="people" />
              {say('party.menu.host')}
            </Button>
            <Button class="blue" onPress={onJoin}>
              <PartyIcon name="phone" />
              {say('party.menu.join')}
            </Button>
          </>
        )}
        <Button class="blue" first={!served || first === 'table'} onPress={() => onChoose('table')}>
          <PartyIcon name="pencil" />
          {say('party.menu.table')}
        </Button>
        {!served && <p class="plate words">{say('party.menu.no-server')}</p>}
      </div>
      <div class="party-guests">
        {Array.from({ length: AVATARS }, (_, index) => (
          <Avatar key={index} index={index} big />
        ))}
      </div>
    </Screen>
  );
}
