import type { JSX } from 'preact';
import { useServices } from '../../../ui/services.ts';
import { type Loading, useLoaded } from '../../../ui/use-loaded.ts';
import { Waiting } from '../../../ui/waiting.tsx';

export function useSchoolText(): Loading<boolean> {
  const services = useServices();
  return useLoaded(() => services.phrasebook.load('school-text').then(() => true));
}

/** Shows a screen once its words have arrived. */
export function WithSchoolText({
  onBack,
  children,
}: {
  onBack: () => void;
  children: JSX.Element;
}): JSX.Element {
  const loading = useSchoolText();
  return loading.value ? children : <Waiting loading={loading} onBack={onBack} />;
}
