import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { loadMessages } from '../ui/messages.ts';
import { useSay, useServices } from '../ui/services.ts';
import { useLoaded } from '../ui/use-loaded.ts';
import { Waiting } from '../ui/waiting.tsx';
import './classroom.css';
import { Button } from './widgets/index.ts';

interface Props {
  /** All of the address after `#/class/`, or null. */
  part: string | null;
  onExit: () => void;
}

export function Classroom({ onExit }: Props): JSX.Element {
  const services = useServices();
  const say = useSay();
  const loading = useLoaded(() => loadMessages(services, 'class-text').then(() => true));
  useLayoutEffect(() => {
    document.documentElement.classList.add('on-paper');
    return () => document.documentElement.classList.remove('on-paper');
  }, []);
  if (!loading.value) return <Waiting loading={loading} onBack={onExit} />;
  return (
    <main class="class-page" data-screen="class/home">
      <Button onPress={onExit}>{say('class.exit')}</Button>
    </main>
  );
}
