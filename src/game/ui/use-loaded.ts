import { useLayoutEffect, useState } from 'preact/hooks';

export type Loading<T> = { value: T | null; failed: boolean; retry: () => void };

/** Loads something when a component appears. `release` gets it when the component goes, even if it came late. */
export function useLoaded<T>(load: () => Promise<T>, release?: (value: T) => void): Loading<T> {
  const [attempt, setAttempt] = useState(0);
  const [result, setResult] = useState<{ value: T | null; failed: boolean }>({ value: null, failed: false });
  useLayoutEffect(() => {
    let wanted = true;
    const loading = load();
    loading.then(
      (value) => wanted && setResult({ value, failed: false }),
      (error: unknown) => {
        console.warn(error);
        if (wanted) setResult({ value: null, failed: true });
      },
    );
    return () => {
      wanted = false;
      loading.then(release, () => undefined);
    };
  }, [attempt]);
  function retry(): void {
    setResult({ value: null, failed: false });
    setAttempt(attempt + 1);
  }
  return { ...result, retry };
}
