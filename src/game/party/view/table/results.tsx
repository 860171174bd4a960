import type { JSX } from 'preact';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/glyph.tsx';
import { useSay } from '../../../ui/services.ts';
import { BLANK } from '../../rules/ink.ts';
import { Sketch } from '../easel/sketch.tsx';
import { Avatar } from '../parts/avatar.tsx';
import { useCurtain } from '../parts/backdrop.tsx';
import { Medal } from '../parts/icon.tsx';
import { Scene } from './scene.tsx';
import type { Playing } from './session.ts';
import { animalOf } from './words.ts';

/** A round's pictures side by side, the quickest first. */
export function Results({ session, view: { turn, played, players }, onPause }: Playing): JSX.Element {
  useCurtain();
  const say = useSay();
  const last = players.length + 1;
  const turns = played.slice(-players.length).sort((a, b) => (a.place ?? last) - (b.place ?? last));
  return (
    <Scene name="party/table/results" class="table-results" lingers onPause={onPause}>
      <h1 class="party-bar party-heading">{say('party.table.results', { round: turn.round })}</h1>
      <ol data-count={turns.length}>
        {turns.map((one) => {
          const name = animalOf(say, one.avatar);
          const total = players.find(({ avatar }) => avatar === one.avatar)?.points ?? 0;
          return (
            <li key={one.sheet} class="party-paper">
              <Sketch
                drawing={session.sheets.value[one.sheet] ?? BLANK}
                label={say('party.table.picture', { name, word: say(`party.word.${one.word}`) })}
              />
              <p class="table-score">
                <Avatar index={one.avatar} />
                {one.place !== null && <Medal place={one.place} />}
                <span>
                  <strong>{say('party.table.plus', { points: one.gained })}</strong>
                  <span
                    class="table-total"
                    role="img"
                    aria-label={say('party.table.total', { points: total })}
                  >
                    <Icon name="star" />
                    {say('number', { number: total })}
                  </span>
                </span>
              </p>
            </li>
          );
        })}
      </ol>
      <div class="table-buttons">
        <Button class="green" onPress={() => session.send({ kind: 'next', from: 'results' })}>
          {say('party.next')}
        </Button>
      </div>
    </Scene>
  );
}
