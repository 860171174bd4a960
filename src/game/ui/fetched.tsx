import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useLoaded } from './use-loaded.ts';
import { Waiting } from './waiting.tsx';

interface Props<Module> {
  load: () => Promise<Module>;
  onBack: () => void;
  children: (module: Module) => JSX.Element;
}

/** A part of the app that is fetched when it is first entered. It needs a key where another may take its place. */
export function Fetched<Module>({ load, onBack, children }: Props<Module>): JSX.Element {
  const loading = useLoaded(load);
  if (loading.value) return children(loading.value);
  // A browser remembers a script that failed to arrive, so only a reload tries again.
  return <Waiting loading={{ ...loading, retry: () => location.reload() }} onBack={onBack} />;
}

/** Stands in for a screen while something is read from storage, which never fails. */
export function Reading({ onBack }: { onBack: () => void }): JSX.Element {
  return <Waiting loading={{ value: null, failed: false, retry: onBack }} onBack={onBack} />;
}

/** Stands where there turns out to be nothing to show, and moves on at once. */
export function Onward({ to }: { to: () => void }): JSX.Element {
  useLayoutEffect(to, []);
  return <Reading onBack={to} />;
}
