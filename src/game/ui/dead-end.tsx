import type { JSX } from 'preact';
import { Dialog } from './dialog.tsx';
import { useSay } from './services.ts';

interface Props {
  name: string;
  class?: string;
  title: string;
  text: string;
  onBack: () => void;
}

/** Says why there is no going on. Its one choice is to go back. */
export function DeadEnd(props: Props): JSX.Element {
  return <Dialog {...props} choices={[{ label: useSay()('back'), onPress: props.onBack }]} />;
}
