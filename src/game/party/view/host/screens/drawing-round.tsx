import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useSay, useServices } from '../../../../ui/services.ts';
import { useCurtain } from '../../parts/backdrop.tsx';
import { Pin } from '../../parts/icon.tsx';
import { promptOf } from '../../terms.ts';
import { Wall } from './fitting.tsx';
import { LatestWinner } from './scores.tsx';
import type { Show } from './show.ts';
import { Corner, PhaseClock, Stage } from './stage.tsx';
import { Tile } from './tile.tsx';

/** The players draw, and the room watches every sheet. */
export function DrawingRound({ show }: { show: Show }): JSX.Element {
  useCurtain();
  const say = useSay();
  const { language } = useServices();
  const { hosting, view } = show;
  const players = view.players.filter(({ standing }) => standing !== 'out' && standing !== 'waiting');
  const bar = (
    <>
      <Corner show={show} />
      <h1 class="card host-word">
        <small>{say('party.host.draw')}</small> <b>{view.word && promptOf(say, view.word.id)}</b>
      </h1>
      <PhaseClock show={show} />
    </>
  );
  // Most views differ only in their clock.
  const wall = useMemo(
    () => (
      <Wall contents={players.map(({ name }) => name).join()}>
        {players.map((player) => {
          const { seat, place } = player;
          return (
            <Tile
              key={seat}
              player={player}
              sheets={hosting.sheets}
              isDone={place !== null}
              state={place === null ? say('party.host.still-drawing') : say('party.medal', { place })}
              mark={place !== null && <Pin place={place} />}
            />
          );
        })}
      </Wall>
    ),
    [language, hosting, JSON.stringify(players)],
  );
  return (
    <Stage name="party/round" class="host-drawing" show={show} bar={bar}>
      <LatestWinner players={players} class="for-reader" />
      {wall}
    </Stage>
  );
}
