import type { ComponentChildren, JSX } from 'preact';
import { useSay } from '../../../../ui/services.ts';
import type { PlayerView } from '../../../rules/types.ts';
import { GrowingSketch } from '../../easel/sketch.tsx';
import { Avatar, avatarColor } from '../../parts/avatar.tsx';
import { PartyIcon } from '../../parts/icon.tsx';
import type { Sheets } from '../sheets.ts';

interface Props {
  player: PlayerView;
  sheets: Sheets;
}

/** A player's sheet as it is just now, unless the host has hidden it. */
export function LiveSketch({ player, sheets }: Props): JSX.Element {
  const say = useSay();
  const { name } = player;
  if (!player.hidden)
    return <GrowingSketch sheet={sheets.of(player)} label={say('party.frame.label', { name })} />;
  return (
    <span class="host-cover" role="img" aria-label={say('party.host.hidden-by', { name })}>
      <PartyIcon name="eye-shut" />
    </span>
  );
}

interface TileProps extends Props {
  isDone: boolean;
  /** For a screen reader, what `mark` shows. */
  state: string;
  mark: ComponentChildren;
}

/** One player on the wall. */
export function Tile({ player, sheets, isDone, state, mark }: TileProps): JSX.Element {
  const say = useSay();
  const { name, avatar, connected } = player;
  return (
    <li class="host-tile" data-done={isDone || undefined} data-away={!connected || undefined}>
      <div class="host-square" style={{ '--color': avatarColor(avatar) }}>
        <LiveSketch player={player} sheets={sheets} />
        <span class="host-badge">
          <Avatar index={avatar} />
        </span>
        <span class="host-mark" aria-hidden="true">
          {connected || isDone ? mark : <PartyIcon name="asleep" />}
        </span>
      </div>
      <p class="host-name" style={{ background: avatarColor(avatar) }}>
        <bdi>{name}</bdi>
      </p>
      <p class="for-reader">{connected ? state : say('party.host.away')}</p>
    </li>
  );
}
