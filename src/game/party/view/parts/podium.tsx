import type { ComponentChildren, JSX } from 'preact';
import { Confetti } from '../../../ui/confetti.tsx';
import { Icon } from '../../../ui/glyph.tsx';
import { useSay } from '../../../ui/services.ts';
import { Cel } from './art.tsx';
import { Avatar } from './avatar.tsx';
import './podium.css';

const STEPS = 3;

interface Finisher {
  name: string;
  avatar: number;
  /** Left out where a game is not won on points. */
  points?: number | undefined;
  rank: number;
}

interface Props {
  players: readonly Finisher[];
  /** The screen's buttons. The stage holds them, so that it reaches down to the hall's floor. */
  children?: ComponentChildren;
}

/** The first three stand on steps on a stage, whose front lists the rest. Equal ranks stand equally high. */
export function Podium({ players, children }: Props): JSX.Element {
  const say = useSay();
  const ranked = [...players].sort((a, b) => a.rank - b.rank);
  // A tie that would not fit on the steps is listed whole, so that none of its players looks ahead of another.
  const cut = ranked[STEPS]?.rank ?? Infinity;
  const top = ranked.filter(({ rank }) => rank < cut);
  const rest = ranked.slice(top.length);
  const score = ({ points }: Finisher): JSX.Element | false =>
    points !== undefined && <span class="party-points">{say('party.points', { points })}</span>;
  const place = ({ rank }: Finisher): JSX.Element =>
    players.length > 1 ? <b class="party-rank">{say('number', { number: rank })}</b> : <Icon name="star" />;
  return (
    <div class="party-podium">
      <Confetti />
      {top.length > 0 && (
        <ol class="party-steps">
          {top.map((player, i) => (
            <li key={i} data-rank={player.rank}>
              <span class="party-winner">
                {player.rank === 1 && player.points !== 0 && <Cel sprite="crown" class="party-crown" />}
                <Avatar index={player.avatar} big />
              </span>
              <span class="party-step">
                {place(player)}
                <bdi>{player.name}</bdi>
                {score(player)}
              </span>
            </li>
          ))}
        </ol>
      )}
      <div class="party-platform">
        {rest.length > 0 && (
          <ol class="party-others">
            {rest.map((player, i) => (
              <li key={i} data-rank={player.rank}>
                {place(player)}
                <Avatar index={player.avatar} />
                <bdi>{player.name}</bdi>
                {score(player)}
              </li>
            ))}
          </ol>
        )}
        {children}
      </div>
    </div>
  );
}
