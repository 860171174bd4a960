import type { JSX } from 'preact';
import { Dialog } from './dialog.tsx';
import { Screen } from './screen.tsx';
import { useSay } from './services.ts';
import type { Loading } from './use-loaded.ts';

/** Stands in for a screen whose content is on its way, or could not be fetched. */
export function Waiting({ loading, onBack }: { loading: Loading<unknown>; onBack: () => void }): JSX.Element {
  const say = useSay();
  if (loading.failed) {
    const choices = [
      { label: say('loading.retry'), onPress: loading.retry },
      { label: say('back'), onPress: onBack },
    ];
    return (
      <Dialog
        name="not-loaded"
        title={say('loading.failed')}
        text={say('loading.why')}
        choices={choices}
        onBack={onBack}
      />
    );
  }
  return (
    <Screen
      name="loading"
      class="page waiting"
      busy
      hints={[{ action: 'x', label: 'hint.back' }]}
      onBack={onBack}
    >
      <h1 class="panel">{say('loading')}</h1>
    </Screen>
  );
}
