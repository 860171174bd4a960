import type { JSX } from 'preact';
import { useSay } from '../../../../ui/services.ts';
import type { PlayerView } from '../../../rules/types.ts';
import { Avatar } from '../../parts/avatar.tsx';

/** Names whoever was right last. */
export function LatestWinner({
  players,
  class: classes,
}: {
  players: PlayerView[];
  class: string;
}): JSX.Element {
  const say = useSay();
  const [latest] = players
    .filter(({ place }) => place !== null)
    .sort((a, b) => (b.place ?? 0) - (a.place ?? 0));
  return (
    <p class={classes} role="status">
      {latest && say('party.host.got-it', { name: latest.name })}
    </p>
  );
}

/** What each player has gained in this round, and has in all. */
export function Scores({ players }: { players: PlayerView[] }): JSX.Element {
  const say = useSay();
  return (
    <ol class="host-scores" aria-label={say('party.host.scores')}>
      {[...players]
        .sort((a, b) => a.rank - b.rank)
        .map(({ seat, name, avatar, gained, points, standing }) => (
          <li key={seat} data-out={standing === 'out' || undefined}>
            <Avatar index={avatar} />
            <bdi>{name}</bdi>
            {standing === 'out' ? (
              <em>{say('party.host.out')}</em>
            ) : (
              gained > 0 && <em>{say('party.host.gained', { gained })}</em>
            )}
            <b aria-hidden="true">{say('number', { number: points })}</b>
            <span class="for-reader">{say('party.host.points', { points })}</span>
          </li>
        ))}
    </ol>
  );
}
