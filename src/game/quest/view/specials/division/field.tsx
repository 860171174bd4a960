import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Art } from '../../../../../engine/sprites.ts';
import { useSay, useServices } from '../../../../ui/services.ts';
import { useWatched } from '../../../../ui/watched.ts';
import { isHoard, shareOf, type Split } from '../../../rules/specials/division.ts';
import { arrange, memberSize, type Piece } from './arrangement.ts';
import { miniatureOf } from './miniature.ts';

const WIDEST = 300;
/** A few creatures in a few groups leave more of the room in view. */
const NARROW = 232;
const FEW = 16;
/** The frame around the field, and the room beside that. */
const MARGINS = 14;
const TREASURE: Record<number, string> = { 100: 'sack-hundred', 10: 'sack-ten', 1: 'coin' };

const pixels = (count: number): string => `calc(${count} * var(--z))`;

interface Props {
  art: Art;
  creature: string;
  split: Split;
  /** How much each group has been given. */
  dealt: number;
  zapped: boolean;
}

/** The horde or its hoard, above the rings that it is split into. Each piece runs to its ring as it is dealt. */
export function Field({ art, creature, split, dealt, zapped }: Props): JSX.Element {
  const say = useSay();
  const hoard = isHoard(split);
  const isFew = split.groups <= 3 && split.total <= FEW;
  const width = Math.min(isFew ? NARROW : WIDEST, useWatched(useServices().picture).width - MARGINS);
  const size = memberSize(split);
  const member = useMemo(() => (hoard ? 'none' : miniatureOf(art, creature, size)), [creature, size, hoard]);
  const { height, standing, pens } = arrange(split, dealt, width);
  const left = split.total - dealt * split.groups;
  const last = standing.reduce((most, piece) => Math.max(most, piece.x + piece.size), 0);

  const look = ({ x, y, size: side, worth }: Piece): Record<string, string> => ({
    left: pixels(x),
    top: pixels(y),
    width: pixels(side),
    height: pixels(side),
    backgroundImage: hoard ? `var(--art-${TREASURE[worth]})` : 'var(--member)',
  });
  return (
    <div
      class={`split-field ${hoard ? 'hoard' : 'horde'} ${zapped ? 'zapped' : ''}`}
      role="img"
      aria-label={say('split-attack.picture', { groups: split.groups, dealt, left })}
      style={{ width: pixels(width), height: pixels(height), '--member': member }}
    >
      {pens.map((pen) => (
        <span
          class="split-pen"
          style={{
            left: pixels(pen.x),
            top: pixels(pen.y),
            width: pixels(pen.width),
            height: pixels(pen.height),
          }}
        >
          <span key={dealt} class="split-count">
            {dealt > 0 ? say('number', { number: dealt }) : '?'}
          </span>
        </span>
      ))}
      {standing.map((piece) => (
        <span key={`${piece.x} ${piece.y}`} class="split-piece" style={look(piece)} />
      ))}
      {pens.flatMap(({ pieces }, group) =>
        pieces.map((piece, i) => (
          <span
            key={`${group}-${i}`}
            class="split-piece dealt"
            style={{
              ...look(piece),
              '--across': piece.from.x - piece.x,
              '--down': piece.from.y - piece.y,
              '--turn': piece.turn,
            }}
          />
        )),
      )}
      {dealt === shareOf(split) && left > 0 && (
        <span class="split-count left-over" style={{ left: pixels(last + 3) }}>
          {say('split-attack.left-over', { count: left })}
        </span>
      )}
    </div>
  );
}
