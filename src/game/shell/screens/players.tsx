import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { Page } from '../../ui/dialog.tsx';
import { JSON_FILES, usePicker } from '../../ui/picker.tsx';
import { useSay } from '../../ui/services.ts';
import { Portrait } from '../../ui/sprite.tsx';
import { useWatched } from '../../ui/watched.ts';
import { Admit } from '../school/joining/admit.tsx';
import { useHousehold, useShell } from '../shell.ts';
import { EditPlayer } from './edit-player.tsx';
import { ImportPlayer } from './import-player.tsx';
import { NewPlayer } from './new-player.tsx';

type Errand = { kind: 'list' | 'new' | 'pick-to-edit' | 'edit' } | { kind: 'import'; file: File };

export function Players({ onChosen, onBack }: { onChosen: () => void; onBack: () => void }): JSX.Element {
  const shell = useShell();
  const say = useSay();
  const art = useWatched(shell.art);
  const { players, player, unreadable } = useHousehold();
  const [errand, setErrand] = useState<Errand>({ kind: 'list' });
  const picker = usePicker((file) => setErrand({ kind: 'import', file }), JSON_FILES);
  const toList = (): void => setErrand({ kind: 'list' });
  useEffect(() => void shell.profile.refresh(), []);

  if (errand.kind === 'new') return <NewPlayer onAdded={onChosen} onBack={toList} />;
  if (errand.kind === 'import') return <ImportPlayer file={errand.file} onDone={toList} />;
  if (errand.kind === 'edit' && player) {
    return (
      <Admit player={player} onBack={toList}>
        <EditPlayer player={player} onBack={toList} />
      </Admit>
    );
  }

  const editing = errand.kind === 'pick-to-edit';
  return (
    <Page
      name="players"
      step={`${editing} ${players.length}`}
      class="wide"
      title={say(editing ? 'players.which' : 'players.title')}
      onBack={editing ? toList : onBack}
    >
      <div class="tiles players">
        {players.map((one) => (
          <Button
            key={one.id}
            first={one.id === player?.id}
            onPress={() => {
              shell.profile.choose(one);
              if (editing) setErrand({ kind: 'edit' });
              else onChosen();
            }}
          >
            <Portrait art={art} look={one.look} />
            <bdi>{one.name}</bdi>
          </Button>
        ))}
      </div>
      {unreadable.length > 0 && (
        <p class="words">{say('players.unreadable', { count: unreadable.length })}</p>
      )}
      {!editing && (
        <div class="row">
          <Button class="green" onPress={() => setErrand({ kind: 'new' })}>
            {say('players.new')}
          </Button>
          {player && (
            <Button
              class="blue"
              onPress={() => setErrand({ kind: players.length > 1 ? 'pick-to-edit' : 'edit' })}
            >
              {say('players.edit')}
            </Button>
          )}
          <Button class="blue" onPress={picker.open}>
            {say('players.import')}
          </Button>
        </div>
      )}
      {picker.field}
    </Page>
  );
}
