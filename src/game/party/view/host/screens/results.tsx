import type { JSX } from 'preact';
import { Button } from '../../../../ui/button.tsx';
import { type Say, useSay } from '../../../../ui/services.ts';
import { useWatched } from '../../../../ui/watched.ts';
import type { Picture, RoundRecord, View } from '../../../rules/types.ts';
import { Sketch } from '../../easel/sketch.tsx';
import { useCurtain } from '../../parts/backdrop.tsx';
import { Frame } from '../../parts/frame.tsx';
import { Robot } from '../../parts/robot.tsx';
import type { Hosting } from '../hosting.ts';
import { keyOf } from '../sheets.ts';
import { Wall } from './fitting.tsx';
import { Scores } from './scores.tsx';
import type { Show } from './show.ts';
import { Corner, PhaseClock, Stage } from './stage.tsx';

interface Props {
  hosting: Hosting;
  record: RoundRecord;
}

function Honors({ hosting, record: { best, worst } }: Props): JSX.Element {
  const say = useSay();
  const honors: { picture: Picture; caption: string }[] = [];
  if (best) {
    const seconds = Math.max(1, Math.round((best.ms ?? 0) / 1000));
    honors.push({ picture: best, caption: say('party.host.best', { seconds }) });
  }
  if (worst) honors.push({ picture: worst, caption: say('party.host.puzzling') });
  if (honors.length === 0) {
    return (
      <div class="host-robot">
        <Robot mood="puzzled" />
      </div>
    );
  }
  return (
    <Wall contents={honors.map(({ picture }) => keyOf(picture)).join()}>
      {honors.map(({ picture, caption }) => (
        <li key={keyOf(picture)}>
          <div class="host-square">
            <Frame
              drawing={hosting.sheets.of(picture).value}
              name={picture.name}
              avatar={picture.avatar}
              caption={caption}
            />
          </div>
        </li>
      ))}
    </Wall>
  );
}

function Reveal({ hosting, record }: Props): JSX.Element {
  const say = useSay();
  useWatched(hosting.portfolio.finished);
  return (
    <Wall contents="">
      <li>
        <div class="host-square host-canvas">
          <Sketch drawing={hosting.portfolio.of(record) ?? []} label={say('party.artwork')} />
          <span class="host-artist">
            <Robot mood="happy" />
          </span>
        </div>
      </li>
    </Wall>
  );
}

function headline(say: Say, { settings, players }: View, { out }: RoundRecord): string {
  const [first] = players.filter(({ seat }) => out.includes(seat));
  if (first) return say('party.host.knocked-out', { count: out.length, name: first.name });
  const isAnyRight = players.some(({ place }) => place !== null);
  if (!isAnyRight) return say(settings.mode === 'royale' ? 'party.host.all-stay' : 'party.tricky');
  return say(
    players.some(({ standing }) => standing === 'missed') ? 'party.time-up' : 'party.host.all-right',
  );
}

export function Results({ show }: { show: Show }): JSX.Element | null {
  useCurtain();
  const say = useSay();
  const { hosting, view } = show;
  const record = view.history[view.history.length - 1];
  if (!record) return null;
  const { mode } = view.settings;
  const isListed = ({ seat, standing }: View['players'][number]): boolean =>
    mode !== 'royale' || record.out.includes(seat) || (standing !== 'out' && standing !== 'waiting');
  const bar = (
    <>
      <Corner show={show} />
      <h1 class="card host-word">
        <small>{say('party.host.word-was')}</small> <b>{say(`party.word.${record.word}`)}</b>
      </h1>
      <PhaseClock show={show} quiet />
    </>
  );
  return (
    <Stage name="party/results" class="host-results" show={show} bar={bar} chooses>
      <div class="host-column">
        <p class="party-heading host-news" role="status">
          {headline(say, view, record)}
        </p>
        {mode === 'guess' ? (
          <Reveal hosting={hosting} record={record} />
        ) : (
          <Honors hosting={hosting} record={record} />
        )}
        <div class="host-buttons">
          <Button first onPress={() => hosting.send({ kind: 'next' })}>
            {say('party.next')}
          </Button>
        </div>
      </div>
      <Scores players={view.players.filter(isListed)} />
    </Stage>
  );
}
