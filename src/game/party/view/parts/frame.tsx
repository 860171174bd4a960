import type { JSX } from 'preact';
import type { Drawing } from '../../../../formats/party/ink.ts';
import { useSay } from '../../../ui/services.ts';
import { Sketch } from '../easel/sketch.tsx';
import { Cel } from './art.tsx';
import { Avatar, avatarColor } from './avatar.tsx';

interface Props {
  drawing: Drawing;
  name: string;
  /** Null is the robot. */
  avatar: number | null;
  caption?: string | undefined;
}

/** A drawing in a gilt frame, as wide as its parent, over its artist's name. */
export function Frame({ drawing, name, avatar, caption }: Props): JSX.Element {
  const say = useSay();
  return (
    <span class="party-frame">
      <span class="party-gilt">
        <Sketch drawing={drawing} label={say('party.frame.label', { name })} />
      </span>
      <span class="party-tag" style={{ backgroundColor: avatarColor(avatar) }}>
        {avatar === null ? <Cel sprite="badges/robot" class="party-avatar" /> : <Avatar index={avatar} />}
        <bdi>{name}</bdi>
      </span>
      {caption && <span class="party-outlined">{caption}</span>}
    </span>
  );
}
