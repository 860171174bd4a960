import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_PLAYER_FILE_MEGABYTES, SAVE_FORMATS, type SavedGame } from '../../../formats/player-file.ts';
import type { Choices, ImportPreview, SaveConflict, Side } from '../../../storage/transfer.ts';
import type { Message } from '../../../text/message.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { useSay, useServices } from '../../ui/services.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { Waiting } from '../../ui/waiting.tsx';
import { Admit } from '../school/joining/admit.tsx';
import { useShell } from '../shell.ts';

function progressOf<Game extends SavedGame>(conflict: SaveConflict<Game>, side: Side): Message {
  return SAVE_FORMATS[conflict.game].progress(conflict[side]);
}

/** Shows what a player's file holds, and brings it in only when the player says so. */
export function ImportPlayer({ file, onDone }: { file: File; onDone: () => void }): JSX.Element {
  const { store } = useServices();
  const { profile } = useShell();
  const say = useSay();
  const loading = useLoaded(() => store.previewImport(file));
  const [refused, setRefused] = useState<string | null>(null);
  const [chosen, setChosen] = useState<Choices>({});
  if (!loading.value) return <Waiting loading={loading} onBack={onDone} />;

  const cancel = { label: say('back'), onPress: onDone };
  if (refused || !loading.value.ok) {
    const why = refused ?? (loading.value.ok || loading.value.error);
    const text = say(`import.${why}`, { megabytes: MAX_PLAYER_FILE_MEGABYTES });
    return (
      <Dialog
        name="players/import-refused"
        title={say('import.refused')}
        text={text}
        choices={[cancel]}
        onBack={onDone}
      />
    );
  }

  const preview: ImportPreview = loading.value.value;
  async function commit(keep: Choices): Promise<void> {
    const result = await store.commitImport(preview, keep);
    if (!result.ok) return setRefused(result.error === 'newer' ? 'newer' : 'not-stored');
    profile.choose(result.value);
    await profile.refresh();
    onDone();
  }

  // Nothing is brought in until the last game is settled, so backing out of any question changes nothing.
  const [conflict, next] = preview.conflicts.filter(({ game }) => !chosen[game]);
  const choices = conflict
    ? (['device', 'file'] as const).map((side) => ({
        label: say(`import.keep-${side}`, { progress: progressOf(conflict, side) }),
        onPress: () => (next ? setChosen : commit)({ ...chosen, [conflict.game]: side }),
      }))
    : [{ label: say('import.yes'), onPress: () => commit({}) }];
  const text = conflict
    ? say('import.conflict', { game: { key: `import.game.${conflict.game}` } })
    : say('import.preview', { answers: preview.newAnswers });
  const title = say('import.title', { name: preview.file.player.name });
  const dialog = (
    <Dialog
      name="players/import"
      step={conflict?.game ?? ''}
      class="wide"
      title={title}
      text={text}
      choices={[...choices, cancel]}
      onBack={onDone}
    />
  );
  return (
    <Admit player={preview.file.player} onBack={onDone}>
      {dialog}
    </Admit>
  );
}
