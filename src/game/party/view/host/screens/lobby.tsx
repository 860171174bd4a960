import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { upTo } from '../../../../../engine/core/numbers.ts';
import { MOST_SEATS } from '../../../../../formats/party/messages.ts';
import { Button } from '../../../../ui/button.tsx';
import { Glyph } from '../../../../ui/glyph.tsx';
import { useSay, useServices } from '../../../../ui/services.ts';
import { FEWEST_PLAYERS } from '../../../rules/pace.ts';
import { Avatar } from '../../parts/avatar.tsx';
import { Wall } from './fitting.tsx';
import { InvitationCard } from './invitation.tsx';
import type { Show } from './show.ts';
import { Stage } from './stage.tsx';
import { Tile } from './tile.tsx';

function useReadyChime(ready: number): void {
  const { sound } = useServices();
  const before = useRef(ready);
  useEffect(() => {
    if (ready > before.current) sound.play('party-ready');
    before.current = ready;
  }, [ready]);
}

export function Lobby({ show, onSetup }: { show: Show; onSetup: () => void }): JSX.Element {
  const say = useSay();
  const { hosting, view } = show;
  const { mode, rounds } = view.settings;
  const present = view.players.filter(({ connected }) => connected);
  const ready = present.filter((player) => player.ready).length;
  const lacking = FEWEST_PLAYERS[mode] - present.length;
  useReadyChime(ready);

  function news(): string {
    if (present.length === 0) return say('party.host.nobody');
    if (lacking > 0) return say('party.host.needs', { count: lacking });
    // A game that is still in the lobby with everyone ready is one that only the host can start.
    if (mode === 'guess' || ready === present.length) return say('party.host.press-start');
    return say('party.host.ready-count', { ready, count: present.length });
  }
  const bar = (
    <>
      <h1 class="party-heading">{say(`party.host.mode.${mode}`)}</h1>
      {mode !== 'royale' && <p class="host-count">{say('party.host.round-count', { rounds })}</p>}
    </>
  );
  return (
    <Stage name="party/lobby" class="host-lobby" show={show} bar={bar} chooses>
      <InvitationCard show={show} />
      <div class="host-column">
        <p class="party-outlined host-news" role="status">
          {news()}
        </p>
        <Wall contents={view.players.map(({ name }) => name).join()}>
          {upTo(MOST_SEATS).map((avatar) => {
            const player = view.players.find((other) => other.avatar === avatar);
            return player ? (
              <Tile
                key={player.seat}
                player={player}
                sheets={hosting.sheets}
                isDone={player.ready}
                state={say(player.ready ? 'party.host.ready' : 'party.host.not-ready')}
                mark={player.ready && <Glyph name="check" class="face" />}
              />
            ) : (
              <li key={avatar} class="host-free">
                <div class="host-square">
                  <span class="host-cover" role="img" aria-label={say('party.host.free')}>
                    <Avatar index={avatar} />
                  </span>
                </div>
              </li>
            );
          })}
        </Wall>
        <div class="host-buttons">
          <Button onPress={onSetup}>{say('party.host.change')}</Button>
          <Button
            first
            class="green"
            unavailable={lacking > 0}
            onPress={() => hosting.send({ kind: 'start' })}
          >
            {say('party.start')}
          </Button>
        </div>
      </div>
    </Stage>
  );
}
