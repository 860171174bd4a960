import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/glyph.tsx';
import { useSay, useServices } from '../../ui/services.ts';
import { Portrait } from '../../ui/sprite.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { Waiting } from '../../ui/waiting.tsx';
import { useWatched } from '../../ui/watched.ts';
import { useHousehold, useShell } from '../shell.ts';

/** Closes the window once every write is stored. Most browsers refuse that to a tab, and then this is what shows. */
export function Goodnight({ onBack }: { onBack: () => void }): JSX.Element {
  const { store, sound } = useServices();
  const say = useSay();
  const { player } = useHousehold();
  const art = useWatched(useShell().art);
  const status = useLoaded(() => store.retry().then(() => store.status()));
  const saved = status.value === 'ok';
  useEffect(() => {
    sound.music(null);
    return () => sound.music('title');
  }, []);
  useEffect(() => void (saved && window.close()), [saved]);
  if (!status.value) return <Waiting loading={status} onBack={onBack} />;

  return (
    <Dialog
      name="goodnight"
      class="goodnight"
      title={say('goodnight.title')}
      text={say(saved ? 'goodnight.saved' : 'goodnight.unsaved')}
      choices={[{ label: say('goodnight.wake'), onPress: onBack }]}
      onBack={onBack}
    >
      {player && (
        <div class="sleeper" aria-hidden="true">
          <Icon name="star" />
          <Portrait art={art} look={player.look} asleep />
          <span class="snore">{say('goodnight.snore')}</span>
        </div>
      )}
    </Dialog>
  );
}
