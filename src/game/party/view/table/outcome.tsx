import type { JSX } from 'preact';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/glyph.tsx';
import { useSay } from '../../../ui/services.ts';
import { useSpoken } from '../../../ui/spoken.ts';
import { BLANK } from '../../rules/ink.ts';
import { Sketch } from '../easel/sketch.tsx';
import { useCurtain } from '../parts/backdrop.tsx';
import { Robot } from '../parts/robot.tsx';
import { Scene } from './scene.tsx';
import type { Playing } from './session.ts';
import { timeOf } from './words.ts';

/** How one turn went, with its picture. */
export function Outcome({ session, view: { settings, turn, players }, onPause }: Playing): JSX.Element {
  useCurtain();
  const say = useSay();
  const right = turn.took !== null;
  const word = say(`party.word.${turn.word}`);
  const heading = say(`party.table.outcome.${settings.mode}.${right ? 'right' : 'missed'}`);
  const solo = players.length === 1 ? players[0] : undefined;
  useSpoken([heading, word]);
  return (
    <Scene name="party/table/outcome" class="table-outcome" lingers onPause={onPause}>
      <h1 class="party-bar party-heading">{heading}</h1>
      <div class="table-stage">
        <figure class="table-keepsake party-paper">
          <Sketch drawing={session.sheets.value[turn.sheet] ?? BLANK} label={word} />
          {right && <Icon name="star" />}
          <figcaption>{word}</figcaption>
        </figure>
        <div class="table-side">
          <Robot mood={right ? 'happy' : 'puzzled'} />
          <p class="plate" role="status">
            <span>{timeOf(say, turn)}</span>
            {solo && right && <strong>{say('party.table.gained', { points: turn.gained })}</strong>}
            {solo && <span>{say('party.table.total', { points: solo.points })}</span>}
          </p>
          <Button class="green" onPress={() => session.send({ kind: 'next', from: 'outcome' })}>
            {say('party.next')}
          </Button>
        </div>
      </div>
    </Scene>
  );
}
