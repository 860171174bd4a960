import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../../../ui/button.tsx';
import { menuHints } from '../../../ui/hint-bar.tsx';
import { useSay } from '../../../ui/services.ts';
import { useSpoken } from '../../../ui/spoken.ts';
import { useWatched } from '../../../ui/watched.ts';
import { Avatar } from '../parts/avatar.tsx';
import { useCurtain } from '../parts/backdrop.tsx';
import { Robot } from '../parts/robot.tsx';
import { promptOf } from '../terms.ts';
import { Scene } from './scene.tsx';
import type { Playing } from './session.ts';
import { animalOf } from './words.ts';

/** The card before a turn. The clock waits, so that neither passing the device nor slow reading costs points. */
export function Ready({ session, view: { settings, turn }, onPause }: Playing): JSX.Element {
  useCurtain();
  const say = useSay();
  const draws = settings.mode === 'draw';
  const sheets = useWatched(session.sheets);
  const [eager, setEager] = useState(false);
  const mayStart = draws || turn.sheet in sheets;
  useLayoutEffect(() => {
    if (eager && mayStart) session.send({ kind: 'next', from: 'ready' });
  }, [eager, mayStart]);

  const name = animalOf(say, turn.avatar);
  const heading = say(settings.avatars.length > 1 ? 'party.table.pass' : 'party.table.your-turn', { name });
  const task = say(draws ? 'party.table.task.draw' : 'party.table.task.guess');
  const word = promptOf(say, turn.word);
  useSpoken(draws ? [heading, task, word] : [heading, task]);

  return (
    <Scene
      name="party/table/ready"
      class="table-ready"
      step={`${turn.sheet} ${turn.maySkip}`}
      hints={menuHints({ several: turn.maySkip, back: false })}
      busy={eager}
      onPause={onPause}
    >
      <p class="party-outlined">{say('party.round-of', { round: turn.round, rounds: settings.rounds })}</p>
      <div class="table-who">
        <Avatar index={turn.avatar} big />
        <h1 class="party-heading">{heading}</h1>
      </div>
      <div class="table-task">
        <Robot mood={draws ? 'idle' : 'drawing'} />
        <p class="card" role="status">
          {task}
          {draws && <strong class="table-word">{word}</strong>}
        </p>
      </div>
      <div class="table-buttons">
        <Button class="green" first effect={null} onPress={() => setEager(true)}>
          {say('party.table.go')}
        </Button>
        {turn.maySkip && (
          <Button onPress={() => session.send({ kind: 'skip' })}>{say('party.table.skip')}</Button>
        )}
      </div>
    </Scene>
  );
}
